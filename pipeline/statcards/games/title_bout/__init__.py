"""Title Bout boxers as mini-game cards. The formulas are in recipe.yaml."""

PYTHON = {
    "calls": {"boxing": "game:TitleBout"},
    "function": {"code_part": "game:code_part"},
    "block": {"belt": "belt:draw_belt"},
}
