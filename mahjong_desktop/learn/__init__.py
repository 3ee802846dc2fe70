"""What the teaching screens show, as data."""
