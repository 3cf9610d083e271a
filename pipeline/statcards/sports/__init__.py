"""What is known about each sport, apart from any game."""
