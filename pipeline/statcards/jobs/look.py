"""Giving a set its league's colours, logos and photographs, from a table and a folder."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from statcards.cardset.choose import CardIndex, group_named, groups_of
from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.jobs.record import read_record
from statcards.names import counted, part_of, some
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.lists import Who, people_in, read_list, records_of
from statcards.read.tables import Header, Record
from statcards.render.colors import color_named
from statcards.render.look import COLOR_REMEDY, PHOTOS, Look
from statcards.render.options import SheetOptions
from statcards.render.pictures import SUFFIXES, PictureError, kept, read_picture

LOOKS = {
    "color": ["Color", "Colour", "Team Color", "Team Colour"],
    "trim": ["Trim", "Color 2", "Colour 2"],
    "logo": ["Logo"],
    "photo": ["Photo", "Photograph", "Picture"],
}
# Pictures that cannot be read are still worth a message.
PICTURE_SUFFIXES = (*SUFFIXES, ".heic", ".svg", ".avif", ".tif", ".tiff")
_ADDRESS = re.compile(r"\w{2,}:|[/\\]{2}")

Blame = Callable[[str, str, str], Problem]  # from a code, a message and a remedy


def dressed(cardset: CardSet, sheets: SheetOptions, report: Report) -> CardSet:
    """A copy with the look that was asked for. The table overrules the folder."""
    cardset = with_look(cardset, read_record(cardset.home).look)
    if not (sheets.look or sheets.pictures):
        return cardset
    dresser = _Dresser(cardset, report)
    if sheets.pictures:
        dresser.from_folder(sheets.pictures)
    if sheets.look:
        dresser.from_table(sheets.look, sheets.pictures)
    report.stop_on_errors()
    if dresser.taken:
        report.remark(f"Took {counted(len(dresser.taken), 'picture')}.")
    if unknown := list(dict.fromkeys(dresser.unknown)):
        report.remark(f"No colour or picture was used for {some(unknown, 8)}: not in this set.")
    return dresser.cardset


def look_of(cardset: CardSet) -> dict[str, Any]:
    """The parts of its context that hold colours, logos and photographs."""
    key = f"{game_of(cardset).group_noun}s"
    groups = {
        code: {name: facts[name] for name in LOOKS if name in facts}
        for code, facts in part_of(cardset.context, key).items()
        if isinstance(facts, dict) and facts.keys() & LOOKS.keys()
    }
    parts = {"groups": groups, PHOTOS: dict(part_of(cardset.context, PHOTOS))}
    return {name: part for name, part in parts.items() if part}


def with_look(
    cardset: CardSet, look: Mapping[str, Any], ids: Mapping[str, str] | None = None
) -> CardSet:
    """A copy. `ids` has the cards' new ids, if the look is another edition's."""
    if not look:
        return cardset
    game, context = game_of(cardset), dict(cardset.context)
    key, chosen = f"{game.group_noun}s", look.get("groups", {})
    known = part_of(context, key)
    if groups := [each for each in groups_of(cardset, game) if each.code in chosen]:
        context[key] = dict(known) | {
            each.code: {"name": each.name, **known.get(each.code, {}), **chosen[each.code]}
            for each in groups
        }
    if photos := {(ids or {}).get(card, card): file for card, file in look.get(PHOTOS, {}).items()}:
        context[PHOTOS] = {**part_of(context, PHOTOS), **photos}
    return replace(cardset, context=context)


def picture_files(cardset: CardSet, folder: Path) -> dict[str, bytes]:
    """Those of the set's pictures that the folder does not hold yet."""
    files = Look(cardset, game_of(cardset).group_noun).files()
    there = {name for name in files if (folder / name).is_file()}
    return {n: d for n, d in files.items() if n not in there or (folder / n).read_bytes() != d}


def _has_looks(header: Header) -> bool:
    return any(key in header for key in LOOKS) and any(key not in LOOKS for key in header.columns)


class _Dresser:
    def __init__(self, cardset: CardSet, report: Report) -> None:
        context, pictures = deepcopy(cardset.context), dict(cardset.pictures)
        self.cardset = replace(cardset, context=context, pictures=pictures)
        self.unknown: list[str] = []
        self.taken: dict[tuple[Path, bool], str] = {}
        self._report, self._game = report, game_of(cardset)
        self._index, self._groups = CardIndex(cardset.cards), groups_of(cardset, self._game)

    def from_folder(self, folder: Path) -> None:
        found = (path for path in folder.rglob("[!.]*") if path.suffix.lower() in PICTURE_SUFFIXES)
        if not (paths := sorted(found)):
            message, remedy = "There is no folder of pictures here.", "Check its name."
            raise InputError(Problem("no-pictures", message, remedy, str(folder)))
        for done, path in enumerate(paths, 1):
            blame = partial(Problem, file=str(path))
            if cards := self._index.named(path.stem):
                self._give_photo(cards, path, blame)
            elif group := self._group(path.stem, path.name):
                self._give(group, "logo", self._take(path, True, blame))
            self._report.progress("Reading pictures", done, len(paths))

    def from_table(self, table: Path, folder: Path | None) -> None:
        records = self._records(table)
        for record, who in zip(records, people_in(records, self._index.named), strict=True):
            team = record.text("owner" if "owner" in record.header else "team")
            for key, cell in ((key, cell) for key in LOOKS if (cell := record.text(key))):
                blame, name = partial(record.problem, key), cell.replace("\\", "/")
                if (is_picture := key in ("logo", "photo")) and _ADDRESS.match(cell):
                    remedy = "Save it beside the table, and write the file's name."
                    self._report.warn(
                        blame("bad-picture", "Pictures cannot come from the web.", remedy)
                    )
                    continue
                is_in_folder = folder and is_picture and os.path.exists(folder / name)  # noqa: PTH110
                path = (folder if folder and is_in_folder else table.parent) / name
                if key == "photo":
                    self._give_photo(self._cards_of(who, record, team), path, blame)
                elif not (group := team and self._group(team, team)):
                    continue
                elif key == "logo":
                    self._give(group, key, self._take(path, True, blame))
                elif color := color_named(cell):
                    self._give(group, key, color)
                else:
                    self._report.error(blame("bad-color", "This is not a colour.", COLOR_REMEDY))

    def _records(self, path: Path) -> list[Record]:
        noun = self._game.group_noun.capitalize()
        who = {"name": ["Player", "Name", getattr(self._game, "noun", "Player")]}
        whose = {"team": ["Team", "Tm", "Club", noun], "owner": ["Owner", "New Team"]}
        columns = [Column(key, each, "text") for key, each in (who | whose | LOOKS).items()]
        needs = f"{noun} and Color, Trim or Logo; or with Player and Photo"
        return records_of(read_list(path, columns, _has_looks, needs, self._report))

    def _cards_of(self, who: Who, record: Record, team: str) -> list[Card]:
        cards = self._index.named(who.id or who.name)
        self.unknown += [] if cards else [who.name or f"row {record.row}"]
        group = self._group(team) if cards[1:] else None
        return [each for each in cards if self._game.group(each, self.cardset) == group] or cards

    def _group(self, typed: str, label: str = "") -> Group | None:
        with suppress(InputError):
            return group_named(self._groups, typed, "")
        self.unknown += [label] if label else []
        return None

    def _give(self, group: Group, key: str, value: str | None) -> None:
        context, groups = self.cardset.context, f"{self._game.group_noun}s"
        facts = {"name": group.name, **part_of(part_of(context, groups), group.code), key: value}
        if value:
            context[groups] = {**part_of(context, groups), group.code: facts}

    def _give_photo(self, cards: list[Card], path: Path, blame: Blame) -> None:
        people = {self._game.person(card).id for card in cards if not card.get("version")}
        if len(people) > 1:
            remedy = f"Use an id in place of the name: {some(sorted(people), 8)}."
            self._report.warn(blame("ambiguous-player", "Several players have this name.", remedy))
        elif cards and (name := self._take(path, False, blame)):
            photos = {card["id"]: name for card in cards}
            self.cardset.context[PHOTOS] = {**part_of(self.cardset.context, PHOTOS), **photos}

    def _take(self, path: Path, is_logo: bool, blame: Blame) -> str | None:
        """Its name in the set. That comes from its content, so an earlier edition keeps its own."""
        if (path, is_logo) not in self.taken:
            try:
                data, suffix = kept(read_picture(path), is_logo)
            except PictureError as error:
                self._report.warn(blame("bad-picture", *error.args))
                return None
            name = f"pictures/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
            self.taken[path, is_logo], self.cardset.pictures[name] = name, data
        return self.taken[path, is_logo]
