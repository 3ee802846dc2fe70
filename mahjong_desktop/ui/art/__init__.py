"""Tiles, felt and ornaments, drawn at any size."""
