"""A saved object for Tabletop Simulator: a bag with a deck for each team, and their sheets."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Template
from PIL import Image, ImageOps

from statcards.cardset.model import Card, full_name
from statcards.export.model import Export, Files
from statcards.export.pictures import Frame, Pixels, as_png, card_size, faces
from statcards.problems import InputError, Problem, setting
from statcards.render.geometry import INCH
from statcards.reports.bbcode import escaped
from statcards.store.folder import stems

DPI = 234  # 7 x 5 poker cards to a sheet, which keeps small print sharp
LONGEST_SIDE = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
LEAST = 2  # columns and rows
THUMBNAIL = (256, 256)
# The game looks among its stored pictures before it asks the web. So an address that can never
# exist serves for pictures that were copied there, and tells nobody anything about this computer.
NOWHERE = "http://cards.invalid/"
_EMPTY_SAVE = dict.fromkeys(("SaveName", "GameMode", "Date", "Table", "Sky", "Note", "Rules"), "")


def files(export: Export) -> Files:
    base, size = _base_url(export), card_size(export)
    frame = Frame.around(size, min(DPI, int(LONGEST_SIDE / LEAST / max(size) * INCH)))
    columns = min(MOST_COLUMNS, LONGEST_SIDE // frame.width)
    room = columns * min(MOST_ROWS, LONGEST_SIDE // frame.height)
    (title,) = stems([export.cardset.title], "cards", ascii_only=True)
    names = stems((group.name for group in export.groups), "deck", ascii_only=True)
    yield "tabletop-simulator.txt", _note(export, title, base)
    pictures, numbers, decks = faces(export, frame), count(1), list[dict[str, object]]()
    for stem, (group, cards) in zip(names, export.groups.items(), strict=True):
        held = []
        for start in range(0, len(cards), room):
            some, number = cards[start : start + room], next(numbers)
            sheets = _sheets(pictures, frame, len(some), columns)
            if number == 1:
                yield f"{title}.png", _thumbnail(sheets[0][: frame.height, : frame.width])
            rows, across = sheets[0].shape[0] // frame.height, sheets[0].shape[1] // frame.width
            sheet: dict[str, object] = {}
            for side, pixels in zip(("Face", "Back"), sheets, strict=True):
                # The game never fetches an address twice, so a new picture needs a new name.
                data = as_png(pixels, frame.dpi)
                name = f"{stem}-{number}-{side.lower()}s-{_digest(data, 10)}.png"
                sheet[f"{side}URL"] = address = (base or NOWHERE) + name
                yield f"sheets/{name if base else _as_stored(address)}", data
            sheet |= {"NumWidth": across, "NumHeight": rows, "Type": 0}
            sheet |= {"BackIsHidden": True, "UniqueBack": True}
            held += [_card(c, group.name, number, slot, sheet) for slot, c in enumerate(some)]
        decks.append(_deck(group.name, held))
    next(pictures, None)  # its warnings come after its last picture
    bag = _object("Bag", export.title, export.title, face_down=False)
    bag |= {"Description": escaped(" ".join(export.cardset.credits)), "ContainedObjects": decks}
    saved = {**_EMPTY_SAVE, "TabStates": {}, "ObjectStates": [bag]}
    yield f"{title}.json", json.dumps(saved, indent=1, ensure_ascii=False).encode()
    export.report.remark("tabletop-simulator.txt says where to put the files.")


def _base_url(export: Export) -> str:
    url = (export.options.base_url or "").strip()
    if url and not re.fullmatch(r"(?i)https?://[^/\s?#]+[^\s?#]*|file:///.+", url):
        message = f"{setting('base_url')} must be the address of a folder on the web."
        remedy = "Write it as https://example.org/cards/, with no space, ? or #."
        raise InputError(Problem("bad-option", message, remedy, value=url))
    return url and url.rstrip("/\\") + ("\\" if "\\" in url else "/")


def _as_stored(address: str) -> str:
    """The name under which the game keeps a picture that it has fetched."""
    return re.sub("[^A-Za-z0-9]", "", address) + ".png"


def _sheets(pictures: Iterator[Pixels], frame: Frame, cards: int, columns: int) -> list[Pixels]:
    """The next cards' fronts on one grid, and their backs in the same places on another."""
    rows = max(LEAST, -(-cards // columns))
    columns = max(LEAST, -(-cards // rows))
    shape = (rows, frame.height, columns, frame.width, 3)
    grids = [np.full(shape, 255, np.uint8) for _ in ("fronts", "backs")]
    for slot in range(cards):
        for grid in grids:
            grid[slot // columns, :, slot % columns] = next(pictures)
    return [grid.reshape(rows * frame.height, -1, 3) for grid in grids]


def _thumbnail(front: Pixels) -> bytes:
    return as_png(np.asarray(ImageOps.pad(Image.fromarray(front), THUMBNAIL, color="white")), 72)


def _digest(data: bytes, length: int) -> str:
    return hashlib.sha256(data).hexdigest()[:length]


def _object(kind: str, nickname: str, key: str, face_down: bool = True) -> dict[str, object]:
    place = {
        "posX": 0,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 if face_down else 0,
    }
    return {
        "Name": kind,
        "Nickname": escaped(nickname),
        "GUID": _digest(ascii((kind, key)).encode(), 6),
        "Transform": place | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
    }


def _card(
    card: Card, group: str, number: int, slot: int, sheet: dict[str, object]
) -> dict[str, object]:
    return _object("Card", full_name(card), card["id"]) | {
        "Description": escaped(", ".join(filter(None, (card.get("role"), group)))),
        "CardID": 100 * number + slot,
        "CustomDeck": {str(number): sheet},
    }


def _deck(name: str, cards: list[dict[str, Any]]) -> dict[str, Any]:
    """The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    return _object("DeckCustom", name, name) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _note(export: Export, stem: str, base: str) -> bytes:
    text = Path(__file__).with_name("tts.txt").read_text(encoding="utf-8")
    note: Template = Template(text, trim_blocks=True, keep_trailing_newline=True)
    return note.render(title=export.title, stem=stem, base=base).encode()
