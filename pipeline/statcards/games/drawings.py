"""What a layout cannot declare: Python that ships with statcards, and that a recipe calls by name.

Each is imported only when it is used. By its use, the function is one of:

    block   (canvas, rect, scene, fields) -> None     `fields` are those listed under `with`
    pages   (scene) -> list[Page]
    cards   (scene) -> list[Canvas]                   to go before a group's own
    pick    (scene) -> list[Card]                     the group's cards to print, in order
    texts   (card, cardset) -> dict                   any text may then hold `{name.key}`
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

# A name, its use, and its module and function within `games`.
DRAWINGS = {
    "silks": ("block", "win_place_show.silks.draw_silks"),
    "saddlecloth": ("block", "win_place_show.silks.draw_saddlecloth"),
    "programme": ("block", "win_place_show.programme.draw_programme"),
    "horse-table": ("block", "win_place_show.programme.draw_table"),
    "flash-rolls": ("block", "time_travel.drawings.draw_rolls"),
    "flash-footer": ("block", "time_travel.drawings.draw_footer"),
    "payroll": ("block", "time_travel.drawings.draw_payroll"),
    "pay-list": ("pages", "time_travel.drawings.pay_pages"),
    "twenty": ("pick", "time_travel.drawings.twenty"),
    "baseball_field": ("block", "fifty_fifty.design.scoresheet.draw_field"),
    "baseball_scoresheet": ("pages", "fifty_fifty.design.scoresheet.scoresheet"),
    "fifty_fifty_advanced": ("pages", "fifty_fifty.design.chart_pages.advanced_page"),
    "fifty_fifty_example": ("pages", "fifty_fifty.design.example.example_page"),
    "fifty_fifty_charts": ("pages", "fifty_fifty.design.chart_pages.basic_page"),
    "fifty_fifty_hit_roll": ("block", "fifty_fifty.design.blocks.draw_hit_roll"),
    "fifty_fifty_notes": ("block", "fifty_fifty.design.blocks.draw_notes"),
    "fifty_fifty_park": ("cards", "fifty_fifty.parks.card.park_cards"),
    "fifty_fifty_printed": ("pick", "fifty_fifty.small_samples.printed_cards"),
    "fifty_fifty_results": ("block", "fifty_fifty.design.results.draw_results"),
    "fifty_fifty_rosters": ("cards", "fifty_fifty.design.roster.roster_cards"),
    "fifty_fifty_skills": ("block", "fifty_fifty.design.blocks.draw_skills"),
    "player": ("texts", "fifty_fifty.design.wording.player_texts"),
    "real": ("texts", "fifty_fifty.design.wording.real_figures"),
    "rules": ("texts", "fifty_fifty.design.pages.rule_texts"),
    "sample": ("texts", "fifty_fifty.small_samples.sample_texts"),
    "belt": ("block", "title_bout.belt.draw_belt"),
    "bracket": ("block", "bracket.draw_bracket"),
    "box": ("texts", "baseball_design.box_score"),
}


@cache
def drawing_named(name: str) -> Callable[..., Any]:
    module, _, function = DRAWINGS[name][1].rpartition(".")
    found: Callable[..., Any] = getattr(import_module(f"statcards.games.{module}"), function)
    return found
