"""A recipe's rules of play: their exact chances, cards fitted to them, and seeded dice."""
