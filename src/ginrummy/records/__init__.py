"""The match record: a file from which anyone can check a match."""
