"""Type, colours and controls that every screen shares."""
