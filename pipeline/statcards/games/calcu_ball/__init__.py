"""Calcu-Ball ratings, after Kerry J. Brassell. See docs/calcu-ball.md."""
