"""Fifty-fifty baseball cards, after David Minch (Table Top Sports, 1978)."""

PYTHON = {"fifty-fifty-solver": "game:FiftyFifty"}
