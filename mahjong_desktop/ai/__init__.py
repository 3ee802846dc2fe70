"""Bots and the coach: they see one seat's view and nothing else."""
