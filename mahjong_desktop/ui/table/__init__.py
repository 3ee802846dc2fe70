"""Laying out, animating and painting the table."""
