"""Calcu-Ball. Its ratings and sheets are in recipe.yaml."""

PYTHON = {"team-defense": "game:CalcuBall", "tie_break": "ties:tie_break"}
