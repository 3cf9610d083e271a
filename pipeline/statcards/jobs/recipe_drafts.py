"""Recipes that are being written: kept as they are typed, and saved as games when asked."""

from __future__ import annotations

import hashlib
import json
import re
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from statcards.jobs.library import GAMES, PATIENCE, Library, missing, read_choices, write_choices
from statcards.names import slug
from statcards.problems import InputError, Problem
from statcards.read.text import decode, read_bytes
from statcards.store.lock import locked
from statcards.store.swap import replace_files

# No game is named like these, since a title's slug has no underscore.
DRAFTS, NOW, BEFORE = "_drafts", "_draft.yaml", "_before.yaml"
LONGEST_NAME = 60
_EXAMPLES = re.compile(r"(?m)(?:^#.*\n)*^examples:.*\n?(?:(?:[ -].*)?\n|[ -].*\Z)*")


@dataclass(frozen=True)
class Draft:
    """Its folder holds the text as it is now, and as it was when it was opened or last saved."""

    library: Library
    id: str

    @property
    def folder(self) -> Path:
        return self.library.path(GAMES, DRAFTS, self.id)

    @property
    def notes(self) -> dict[str, Any]:
        """`game` is the file that it came from, and `tried_on` says which statistics to use."""
        return read_choices(self.folder)

    def text(self, which: str = NOW) -> str:
        if not (path := self.folder / which).is_file():
            raise missing("that draft")
        return path.read_text("utf-8")

    @property
    def version(self) -> str:
        """The checksums of the text now, and as last saved."""
        texts = (self.text(which).encode() for which in (NOW, BEFORE))
        return "-".join(hashlib.sha256(text).hexdigest()[:12] for text in texts)

    @property
    def title(self) -> str:
        return _top_value(self.text(), "title") or _top_value(self.text(BEFORE), "title")

    @property
    def changed(self) -> float:
        return (self.folder / NOW).stat().st_mtime

    @property
    def is_saved(self) -> bool:
        return bool(self.notes.get("game")) and self.text() == self.text(BEFORE)

    def recipe(self, which: str = NOW) -> Path:
        """With the user's recipes beside it, if it extends one."""
        if re.search(r"(?m)^extends:.*\.ya?ml", self.text(which)):
            for each in self.library.recipes():
                shutil.copyfile(each, self.folder / each.name)
        return self.folder / which

    def typed(self, text: str, tab: str, seen: str, tried_on: dict[str, list[str]]) -> Draft:
        """A tab that has not `seen` what another typed here gets a draft of its own."""
        with locked(self.folder, PATIENCE):
            draft, notes = self, self.notes
            if not (self.folder / NOW).exists():  # another tab threw it away
                replace_files(self.folder, {BEFORE: text.encode()})
            elif notes.get("tab") != tab and seen != self.version and text != self.text():
                draft = Draft(self.library, tab)
                if seen.partition("-")[2] != self.version.partition("-")[2]:
                    notes = notes | {"missed_a_save": True}
                replace_files(draft.folder, {BEFORE: self.text(BEFORE).encode()})
            replace_files(draft.folder, {NOW: text.encode()})
            write_choices(draft.folder, notes | {"tab": tab, "tried_on": tried_on})
        return draft

    def destination(self) -> Path:
        """A game that has been given another name or title is saved beside the original."""
        now, before, game = self.text(), self.text(BEFORE), self.notes.get("game")
        name = _top_value(now, "name")
        if name and name != _top_value(before, "name"):
            stem = slug(name)
        elif game and self.title == _top_value(before, "title"):
            return self.library.path(GAMES, game)
        else:
            stem = slug(self.title) or slug(name)
        if not stem:
            raise InputError(Problem("no-name", "The game has no name.", "Type one at the top."))
        return self.library.path(GAMES, f"{stem[:LONGEST_NAME]}.yaml")

    def clash(self) -> str:
        """Why saving would replace something that this draft has not seen, if it would."""
        if not (path := self.destination()).exists():
            return ""
        if path.name != self.notes.get("game"):
            return f"You already have a game called “{path.stem}”. Replace it, or rename this one."
        if self.notes.get("missed_a_save") or _text_in(path) != self.text(BEFORE):
            return "This game was saved elsewhere after you opened it. Replace it, or rename this."
        return ""

    def save(self) -> str | None:
        """Slips and all. Returns the bin's entry for what it replaced."""
        path, text = self.destination(), self.text()
        if path.name != self.notes.get("game"):
            text = titled(text, path.stem, self.title)
        with self.library.replacing(path) as undo:
            replace_files(path.parent, {path.name: text.encode()})
            write_choices(path.parent, {path.name: self.notes.get("tried_on", {})})
        replace_files(self.folder, dict.fromkeys((NOW, BEFORE), text.encode()))
        write_choices(self.folder, {"game": path.name, "tab": "", "missed_a_save": False})
        return undo


def drafts_in(library: Library) -> list[Draft]:
    """The newest first."""
    files = (library.folder / GAMES / DRAFTS).glob(f"[!.]*/{NOW}")
    return sorted((Draft(library, each.parent.name) for each in files), key=lambda d: -d.changed)


def new_draft(library: Library, text: str, tried_on: dict[str, list[str]], game: str = "") -> Draft:
    draft = Draft(library, secrets.token_hex(6))
    replace_files(draft.folder, dict.fromkeys((NOW, BEFORE), text.encode()))
    write_choices(draft.folder, {"game": game, "tried_on": tried_on})
    return draft


def draft_of(library: Library, game: Path, tried_on: dict[str, list[str]]) -> Draft:
    """A saved game, with whatever was typed into it and never saved."""
    text = _text_in(game)
    for draft in drafts_in(library):
        if draft.notes.get("game") == game.name and (not draft.is_saved or draft.text() == text):
            return draft
    return new_draft(library, text, tried_on, game.name)


def copy_of(recipe: Path, title: str) -> str:
    """Without its worked examples, which would fail at the first change to a formula."""
    return titled(_EXAMPLES.sub("", _text_in(recipe)), slug(title), title)


def titled(text: str, name: str, title: str) -> str:
    for key, value in (("title", title), ("name", name[:LONGEST_NAME])):
        if value and _top_value(text, key) != value:
            line = f"{key}: {json.dumps(value, ensure_ascii=False)}\n"
            if old := re.search(rf"(?m)^{key}:.*\n?(?: .*\n)*", text):
                start, end = old.span()
            else:
                first_key = re.search(r"(?m)^\w", text)
                start = end = first_key.start() if first_key else 0
            text = text[:start] + line + text[end:]
    return text


def _text_in(path: Path) -> str:
    return decode(read_bytes(path), path.name).replace("\r\n", "\n")


def _top_value(text: str, key: str) -> str:
    """Read from its own line, since the rest of the recipe may have slips."""
    with suppress(yaml.YAMLError):
        if line := re.search(rf"(?m)^{key}:\s.*", text):
            return str(yaml.load(line[0].splitlines()[0], yaml.BaseLoader)[key])
    return ""
