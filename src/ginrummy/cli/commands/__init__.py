"""One module a subcommand. Each has a `command`, and imports its heavy dependencies when it runs."""
