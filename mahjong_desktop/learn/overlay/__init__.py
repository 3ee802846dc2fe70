"""What a hand is worth and may become, from one seat's view."""
