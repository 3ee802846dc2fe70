"""The side panel's Score tab."""
