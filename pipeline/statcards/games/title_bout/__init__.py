"""Title Bout boxers as mini-game cards. The formulas are in recipe.yaml."""

PYTHON = {
    "calls": {"boxing": "game:TitleBout"},
    "function": {"code_part": "game:code_part"},
    "drawing": {"belt": "belt:draw_belt"},
}
FOR_ANY_GAME = {"belt"}
