"""The rule book: its articles, tables and search."""
