"""New horses for Win, Place & Show. The tables and formulas are in recipe.yaml."""

PYTHON = {"horse-racing": "game:WinPlaceShow"}
PYTHON |= {name: f"rows:{name}" for name in ("add_up", "count_of", "most_of", "nth")}
