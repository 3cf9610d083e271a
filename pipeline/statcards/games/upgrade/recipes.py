"""A recipe from format 1 to format 2. Each step changes it in place."""

from __future__ import annotations

from statcards.games.upgrade import layouts
from statcards.games.upgrade.fifty_fifty import add_card_arithmetic, drop_small_sample_bar
from statcards.games.upgrade.formulas import keep_meaning_of_dice, keep_meaning_of_formulas
from statcards.games.upgrade.house_rules import (
    explain_a_boxers_code,
    leave_out_bouts,
    rename_padding,
    restore_league_minutes,
)
from statcards.games.upgrade.plays import leave_out_new_plays, restore_statis_pro_check
from statcards.games.upgrade.steps import Step, Stored, take

# For every recipe. A user's file may be whole, or hold only its changes to one that it extends.
STEPS: list[Step] = [
    rename_padding,
    restore_league_minutes,
    leave_out_new_plays,
    restore_statis_pro_check,
    leave_out_bouts,
    explain_a_boxers_code,
    add_card_arithmetic,
    drop_small_sample_bar,
    layouts.declare_drawings,
]
# Before those, and only for the recipe that a set holds: its cards were built by the old meaning
# of something that now means another thing, or is an error.
STEPS_IN_A_SET: list[Step] = [
    keep_meaning_of_formulas,
    keep_meaning_of_dice,
    layouts.drop_other_games_drawings,
]


def upgrade_recipe(recipe: Stored) -> None:
    take(STEPS, recipe)
    recipe["format"] = 2


def upgrade_stored_recipe(recipe: Stored) -> None:
    """It is whole, so it gets nothing from the game that it was made from."""
    base = recipe.pop("extends", None)
    take(STEPS_IN_A_SET, recipe)
    upgrade_recipe(recipe)
    if base:
        recipe["extends"] = base
