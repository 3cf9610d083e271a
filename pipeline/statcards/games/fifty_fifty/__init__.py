"""Fifty-fifty baseball cards, after David Minch (Table Top Sports, 1978)."""

PYTHON = {
    "calls": {"fifty-fifty-solver": "game:FiftyFifty"},
    "drawing": {
        "baseball_field": "printed.field:draw_field",
        "diamond": "printed.field:draw_diamond",
    },
    "values": {
        "ballpark": "printed.team:Park",
        "charts": "printed.rules:ChartRows",
        "example": "printed.rules:Example",
        "player": "printed.player:Player",
        "rules": "printed.rules:Rules",
        "starters": "printed.team:Starters",
    },
}
FOR_ANY_GAME = {"baseball_field", "diamond"}
