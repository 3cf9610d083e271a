"""New horses for Win, Place & Show. The tables and formulas are in recipe.yaml."""

PYTHON = {"horse-racing": "game:WinPlaceShow", "add_up": "rows:add_up", "nth": "rows:nth"}
