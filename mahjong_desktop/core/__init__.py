"""Tiles, hands and the table that both rule sets share."""
