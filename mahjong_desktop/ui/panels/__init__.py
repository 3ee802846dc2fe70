"""Parts that sit on or beside the table."""
