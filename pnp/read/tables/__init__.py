"""Spreadsheets, and lists in YAML or JSON, to items. Each becomes a Table, and all tables are read alike."""
