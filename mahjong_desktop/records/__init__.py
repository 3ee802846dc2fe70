"""Recorded matches: the native format, Tenhou JSON and MJAI."""
