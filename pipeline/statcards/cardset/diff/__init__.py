"""Comparing two sets of one game: who is who, what moved, and why."""
