"""The colours, logos and photographs that a set gives its groups and cards.

`context.teams.CODE` (or `divisions`, by the game's word) may hold `color`, `trim` and `logo`, and
`context.photos` a file for each card's id. Files are named from the set's own folder.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.names import part_of
from statcards.problems import Problem
from statcards.render.colors import NAMED, Colors, color_named
from statcards.render.pictures import SUFFIXES, PictureError, fitted, read_picture

PHOTOS = "photos"
COLOR_REMEDY = f'Write one such as "#14386b" (in quotes, in YAML), or one of: {", ".join(NAMED)}.'
# No drive, root or address, which even to look at could reach another computer.
_RELATIVE = re.compile(r"[^/\\:\0]+([/\\][^/\\:\0]+)*")


class Look:
    """What cannot be used is left out, and noted in `problems`."""

    def __init__(self, cardset: CardSet, group_noun: str) -> None:
        self._cardset = cardset
        self._groups = part_of(cardset.context, f"{group_noun}s")
        self._photos = part_of(cardset.context, PHOTOS)
        self._files: dict[str, bytes | None] = {}
        self.problems: dict[Problem, None] = {}

    def colors(self, group: Group, usual: Colors) -> Colors:
        main, trim = (self._color(group, key) for key in ("color", "trim"))
        return Colors.chosen(main, trim) if main else usual._replace(trim=trim or usual.trim)

    def logo(self, group: Group) -> bytes | None:
        return self._picture(part_of(self._groups, group.code).get("logo"))

    def photo(self, card: Card) -> bytes | None:
        return self._picture(self._photos.get(card["id"]))

    def files(self) -> dict[str, bytes]:
        """All that must stand beside the set, wherever it is saved."""
        logos = (part_of(self._groups, code).get("logo") for code in self._groups)
        named = ((name, self._picture(name)) for name in (*logos, *self._photos.values()))
        return {str(name).replace("\\", "/"): data for name, data in named if data}

    def _color(self, group: Group, key: str) -> str | None:
        facts = part_of(self._groups, group.code)
        color = color_named(str(facts[key])) if key in facts else None
        if key in facts and not color:
            message, value = f"The {key} of {group.name} is not a colour.", str(facts[key] or "")
            self.problems[Problem("bad-color", message, COLOR_REMEDY, value=value or None)] = None
        return color

    def _picture(self, written: object) -> bytes | None:
        name = str(written or "")
        if name and name not in self._files:
            try:
                self._files[name] = self._cardset.pictures.get(name) or self._read(name)
            except PictureError as error:
                self._files[name] = None
                message = f"{error.args[0]} Cards are printed without it."
                self.problems[Problem("bad-picture", message, error.args[1], name)] = None
        return self._files.get(name)

    def _read(self, name: str) -> bytes:
        home, path = self._cardset.home, Path(name.replace("\\", "/"))
        is_plain = _RELATIVE.fullmatch(name) and ".." not in path.parts
        steps = (path, *path.parents[:-1])
        if not (home and is_plain) or any(os.path.islink(home / step) for step in steps):  # noqa: PTH114
            message = "A set may only name pictures in its own folder, not links or addresses."
            raise PictureError(message, "Copy the picture there.")
        if path.suffix.lower() not in SUFFIXES:
            raise PictureError("This is not the name of a picture.", "Use a .png or .jpg file.")
        data = read_picture(home / path, "When you move a set, take its whole folder.")
        fitted(data, 1, 1, False)  # raises if it is no picture
        return data
