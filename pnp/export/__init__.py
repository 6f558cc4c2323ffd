"""Export targets: each returns the bytes of its files."""
