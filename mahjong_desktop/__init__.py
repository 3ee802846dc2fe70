"""Desktop mahjong for playing and learning."""
