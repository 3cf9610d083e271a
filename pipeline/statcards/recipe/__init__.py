"""A recipe file to ratings: its formulas, its dice, and the working that `explain` shows."""
