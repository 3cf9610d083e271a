"""A saved object for Tabletop Simulator: a bag with a deck for each team, and their sheets."""

from __future__ import annotations

import hashlib
import json
import re
from itertools import count
from pathlib import Path
from typing import Any

from jinja2 import Template

from statcards.cardset.model import Card, full_name
from statcards.export.model import Export, Files
from statcards.export.paint import Frame, Picture
from statcards.export.pictures import SIDES, as_pngs, card_size
from statcards.problems import InputError, Problem, setting
from statcards.render.geometry import INCH, Size
from statcards.reports.bbcode import escaped
from statcards.store.folder import stems

DPI = 234  # 7 x 5 poker cards to a sheet, which keeps small print sharp
LONGEST_SIDE = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
LEAST = 2  # columns and rows
THUMBNAIL = 256  # pixels each way
# The game looks among its stored pictures before it asks the web. So an address that can never
# exist serves for pictures that were copied there, and tells nobody anything about this computer.
NOWHERE = "http://cards.invalid/"
_EMPTY_SAVE = dict.fromkeys(("SaveName", "GameMode", "Date", "Table", "Sky", "Note", "Rules"), "")


def files(export: Export) -> Files:
    base, size = _base_url(export), card_size(export)
    (title,) = stems([export.cardset.title], "cards", ascii_only=True)
    names = stems((group.name for group in export.groups), "deck", ascii_only=True)
    yield "tabletop-simulator.txt", _note(export, title, base)
    grids = [_grids(cards, size) for cards in export.groups.values()]
    small = Frame(int(THUMBNAIL / max(size) * INCH), THUMBNAIL, THUMBNAIL)
    pictures = [Picture(small, "front", export.cards[:1])]
    pictures += [each._replace(side=side) for own in grids for each in own for side in SIDES]
    pngs, numbers, decks = as_pngs(export, size, pictures), count(1), list[dict[str, object]]()
    yield f"{title}.png", next(pngs)
    for stem, group, own in zip(names, export.groups, grids, strict=True):
        held = []
        for grid, number in zip(own, numbers, strict=False):
            sheet: dict[str, object] = {}
            for side, data in zip(("Face", "Back"), pngs, strict=False):
                # The game never fetches an address twice, so a new picture needs a new name.
                name = f"{stem}-{number}-{side.lower()}s-{_digest(data, 10)}.png"
                sheet[f"{side}URL"] = address = (base or NOWHERE) + name
                yield f"sheets/{name if base else _as_stored(address)}", data
            sheet |= {"NumWidth": grid.columns, "NumHeight": grid.rows, "Type": 0}
            sheet |= {"BackIsHidden": True, "UniqueBack": True}
            held += [_card(c, group.name, number, slot, sheet) for slot, c in enumerate(grid.cards)]
        decks.append(_deck(group.name, held))
    next(pngs, None)  # its warnings come after its last picture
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


def _grids(cards: list[Card], size: Size) -> list[Picture]:
    """The sheets of a deck's fronts. The backs stand in the same places on others."""
    frame = Frame.around(size, min(DPI, int(LONGEST_SIDE / LEAST / max(size) * INCH)))
    columns = min(MOST_COLUMNS, LONGEST_SIDE // frame.width)
    room, grids = columns * min(MOST_ROWS, LONGEST_SIDE // frame.height), []
    for start in range(0, len(cards), room):
        some = cards[start : start + room]
        rows = max(LEAST, -(-len(some) // columns))
        grids.append(Picture(frame, "front", some, max(LEAST, -(-len(some) // rows)), rows))
    return grids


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
