"""Calcu-Ball. Its ratings and sheets are in recipe.yaml."""

PYTHON = {
    "calls": {"team-defense": "game:CalcuBall"},
    "function": {"tie_break": "ties:tie_break"},
}
