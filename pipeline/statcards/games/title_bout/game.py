"""What Title Bout's recipe cannot say: how to read a typed code, a set's title, its workbook."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from statcards.games.table_game import TableGame
from statcards.read.values import bare
from statcards.recipe.functions import python_step

_CODE = re.compile(r"(\d{1,2})([A-J])([-+]?\d{1,2}|O|E|EVEN)([A-J])([A-J])")


@python_step(("text", "number"), "text", across=False)
def code_part(codes: list[str | None], places: list[float | None]) -> list[str | None]:
    """The first to the fifth part of a code such as "15b + 2HI", as a card prints it."""
    return [_parts(code or "").get(place or 0) for code, place in zip(codes, places, strict=True)]


@lru_cache(maxsize=4096)
def _parts(typed: str) -> dict[float, str]:
    if not (found := _CODE.fullmatch(re.sub(r"[\s/,]", "", bare(typed)).upper())):
        return {}
    base, power, defense, *chin = found.groups()
    number = 0 if defense.isalpha() else int(defense)
    return dict(enumerate((str(int(base)), power, f"{number:+}" if number else "0", *chin), 1))


class TitleBout(TableGame):
    def set_title(self, groups: Sequence[str], is_choice: bool) -> str:
        return f"{self.title}, {groups[0]}" if len(groups) == 1 else f"{self.title} {self.noun}s"

    def template(self, groups: Sequence[str] = ()) -> bytes:
        """By default, a sheet for each of the traditional divisions: those with short forms."""
        spellings = self.group_column.spellings if self.group_column else {}
        return super().template(groups or [name for name in spellings if spellings[name]])
