"""The endless drills, on generated hands."""
