"""Time*Travel flash cards. The formulas and the layout are in recipe.yaml."""

PYTHON = {"flash-cards": "game:TimeTravel", "deal": "rolls:deal"}
