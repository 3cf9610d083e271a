"""One way to ask for any game's cards: what can be chosen, the sets, and the same as a command."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from statcards.cardset.game import Group
from statcards.games import SHIPPED
from statcards.games.fifty_fifty.settings import FormulaOptions
from statcards.games.recipe_game import RecipeGame
from statcards.games.table_game import TableGame
from statcards.games.win_place_show.game import WinPlaceShow
from statcards.jobs.options import BuildOptions, SeasonFilters
from statcards.jobs.requests import BuildRequest, HorseRequest, Request
from statcards.jobs.season import named_years
from statcards.options import Option, fill, options_of
from statcards.problems import Report
from statcards.render.options import SheetOptions
from statcards.sports.baseball import builtin


def made_from(game: RecipeGame) -> Literal["dice", "table", "season"]:
    if isinstance(game, WinPlaceShow):
        return "dice"
    return "table" if isinstance(game, TableGame) else "season"


def options_for(game: RecipeGame) -> list[Option]:
    """Those that mean something to this game, the sheets' aside."""
    if isinstance(game, WinPlaceShow):
        found = options_of(HorseRequest)
    elif isinstance(game, TableGame):
        filters = ["player", *["team"] * bool(game.group_column)]
        found = [each for each in options_of(SeasonFilters) if each.name in filters]
        found += options_of(BuildOptions)
    else:
        others = {each.name for each in options_of(FormulaOptions)} - game.own_options
        found = [each for each in options_of(BuildRequest) if each.name not in others]
    found += options_of(Report)
    return [o for o in found if not o.config_only and o.name not in ("game", "recipe", "set")]


def teams_in(years: str) -> list[Group]:
    """Of a built-in season or a range of them, under their last names."""
    teams = builtin.table("Teams")
    teams = teams.filter(teams["year"].is_in(named_years(BuildRequest([years])))).sort("year")
    names = dict(teams.select("team", "name").rows())
    return sorted((Group(*each) for each in names.items()), key=lambda group: group.name)


@dataclass(frozen=True)
class Order:
    game: RecipeGame
    recipe: str  # a shipped game's name, or a file
    sources: Sequence[str | Path] = ()
    values: Mapping[str, Any] = field(default_factory=dict)  # by option

    @property
    def request(self) -> Request:
        """All that bears on what the cards say, and nothing of how they are printed."""
        if made_from(self.game) == "dice":
            return fill(HorseRequest, {**self.values, "recipe": self._own_recipe})
        return fill(BuildRequest, {**self.values, "game": self.recipe, "sources": (*self.sources,)})

    @property
    def _own_recipe(self) -> str | None:
        return None if self.recipe in SHIPPED else self.recipe

    def command(self) -> str:
        words = ["build", self.recipe, *self.sources]
        if made_from(self.game) == "dice":
            words = ["horses", *["--recipe", self.recipe] * bool(self._own_recipe)]
        options = options_of(HorseRequest, BuildRequest, SheetOptions, Report)
        return command_line(words, options, self.values)


def command_line(
    words: Sequence[object], options: Sequence[Option], values: Mapping[str, Any]
) -> str:
    """As it is typed in this system's shell."""
    typed = ["statcards", *map(str, words)]
    for each in {each.name: each for each in options if each.name in values}.values():
        value, flags = values[each.name], (*each.flags, f"--{each.key}")[0].split("/")
        if each.kind is bool:
            typed += flags[:1] if value else flags[1:]
        else:
            for one in value if each.kind is tuple else [value]:
                typed += [flags[0], str(one)]
    return subprocess.list2cmdline(typed) if os.name == "nt" else shlex.join(typed)
