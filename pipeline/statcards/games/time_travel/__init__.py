"""Time*Travel flash cards. The formulas and the layout are in recipe.yaml."""

PYTHON = {
    "calls": {"flash-cards": "game:TimeTravel"},
    "block": {
        "flash-rolls": "drawings:draw_rolls",
        "flash-footer": "drawings:draw_footer",
        "payroll": "drawings:draw_payroll",
    },
    "pages": {"pay-list": "drawings:pay_pages"},
    "pick": {"twenty": "drawings:twenty"},
}
