"""Title Bout boxers as mini-game cards. The formulas are in recipe.yaml."""

PYTHON = {"boxing": "game:TitleBout", "code_part": "game:code_part"}
