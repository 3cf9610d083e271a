"""New horses for Win, Place & Show. The tables and formulas are in recipe.yaml."""

PYTHON = {
    "calls": {"horse-racing": "game:WinPlaceShow"},
    "function": {
        "add_up": "rows:add_up",
        "count_of": "rows:count_of",
        "most_of": "rows:most_of",
        "nth": "rows:nth",
    },
    "drawing": {"silks": "silks:draw_silks", "saddlecloth": "silks:draw_saddlecloth"},
}
FOR_ANY_GAME = {"silks"}
