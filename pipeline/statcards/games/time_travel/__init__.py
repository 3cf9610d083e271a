"""Time*Travel flash cards. The formulas and the layout are in recipe.yaml."""

PYTHON = {
    "calls": {"flash-cards": "game:TimeTravel"},
    "values": {"pay": "pay:Pay"},
}
