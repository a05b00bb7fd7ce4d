"""Tables, migrations and queries: the only code that knows SQL."""
