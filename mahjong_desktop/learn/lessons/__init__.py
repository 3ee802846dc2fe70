"""Lessons: as they are stored, played on the engine, and gone through."""
