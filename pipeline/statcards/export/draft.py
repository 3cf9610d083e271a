"""The draft list: a row for each card, whatever the file's format."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from statcards.cardset.game import figure_name, flatten, spelled
from statcards.cardset.model import Card
from statcards.export import baseball
from statcards.export.model import Export
from statcards.names import plain
from statcards.read.tables import heading_key

Cell = str | int | float | None
# Facts that a card may hold at its top, by heading.
_FACTS = {"Version": "version", "Role": "role", "Pos": "positions", "Bats": "bats"}
_FACTS |= {"Throws": "throws", "Age": "age"}


class DraftColumn(NamedTuple):
    heading: str
    part: str  # "who", "owner", "draft", "rating" or "stat"
    cells: Sequence[Cell]
    format: str = ""  # as in a spreadsheet
    key: str = ""  # a rating's


def draft_list(export: Export) -> list[DraftColumn]:
    """Columns that nobody has a value in are left out, but for the owners'."""
    game, cards = export.game, export.cards
    every = [
        DraftColumn(game.noun.capitalize(), "who", [card["name"] for card in cards]),
        *_homes(export),
        *(
            DraftColumn(head, "who", [_cell(c.get(key)) for c in cards])
            for head, key in _FACTS.items()
        ),
        *_worth_and_limit(export),
        *rating_columns(export, cards),
        *_stats(export),
        DraftColumn("ID", "who", [card["id"] for card in cards]),
    ]
    kept = [c for c in every if c.part == "owner" or any(each is not None for each in c.cells)]
    # The columns that are read back keep their headings, and a statistic keeps its own.
    taken, ratings = set[str](), set[str]()
    last = {"stat": 1, "rating": 2}
    for at in sorted(range(len(kept)), key=lambda at: last.get(kept[at].part, 0)):
        heading = plain(kept[at].heading)
        while heading_key(heading) in taken or heading.casefold() in ratings:
            heading += f" ({kept[at].part})"
        # Ratings are not read back, so SINGLE and SINGLE* may stand side by side.
        if kept[at].part == "rating":
            ratings.add(heading.casefold())
        else:
            taken.add(heading_key(heading))
        kept[at] = kept[at]._replace(heading=heading)
    return kept


def _cell(value: Any) -> Cell:
    if value is None or value in ("", []):
        return None
    return value if type(value) in (int, float) else spelled(value)


def _homes(export: Export) -> Iterator[DraftColumn]:
    """The owner, if the set knows him, and then wherever else the card is filed."""
    game, cards = export.game, export.cards
    filed = [group.name for group, own in export.groups.items() for _ in own]
    owners = [name if "owner" in card else None for card, name in zip(cards, filed, strict=True)]
    homes: dict[str, Sequence[object]] = {"owner": owners}
    if not any(owners):
        homes["owner"] = _named(export, "owner") or owners
    real = (game.group(game.undrafted(card), export.cardset) for card in cards)
    groups = [None if group.is_leftover else group.name for group in real]
    homes.setdefault(game.group_noun, groups)
    for key in ("team", "division", "race"):
        homes.setdefault(key, [card.get(key) for card in cards])
    for key, cells in homes.items():
        if key == "owner" or cells != homes["owner"]:
            part = "owner" if key == "owner" else "who"
            yield DraftColumn(key.capitalize(), part, list(map(_cell, cells)))


def _named(export: Export, name: str) -> list[Cell]:
    """Each card's value for a name of the recipe's. Empty if it has no such name."""
    game = export.game
    if not any(name in kind.names for kind in game.recipe.kinds.values()):
        return []
    return [_cell(each.get(name)) for each in game.values(export.cards, export.cardset)]


def _worth_and_limit(export: Export) -> Iterator[DraftColumn]:
    """A recipe may give either itself, as a step named `draft_worth` or `draft_limit`."""
    game, cards = export.game, export.cards
    times = [game.person(card).playing_time or (None, None) for card in cards]
    worths = baseball.worths(export.cardset.cards) if export.is_baseball else {}
    usual_worths = [worths.get(card["id"]) for card in cards]
    yield DraftColumn("Worth", "draft", _named(export, "draft_worth") or usual_worths, "0.0")
    limits = _named(export, "draft_limit")
    yield DraftColumn("Limit", "draft", limits or [time and round(time) for time, _ in times])
    yield DraftColumn("Limit in", "draft", [] if limits else [unit for _, unit in times])


def rating_columns(export: Export, cards: list[Card]) -> list[DraftColumn]:
    """In the cards' order, with the parts of one rating side by side."""
    game = export.game
    labels: dict[tuple[object, str], str] = {}
    cells: dict[tuple[str, str], list[Cell]] = {}
    for row, card in enumerate(cards):
        for key, value in game.ratings_of(card).items():
            if (card.get("role"), key) not in labels:
                labels[card.get("role"), key] = game.describe(key, card).label
            column = (key, labels[card.get("role"), key])
            if column not in cells:
                cells[column] = [None] * len(cards)
            cells[column][row] = _cell(value)
    families = [key.partition(".")[0] for key, _ in cells]
    return [
        DraftColumn(label[:1].upper() + label[1:], "rating", cells[key, label], key=key)
        for key, label in sorted(cells, key=lambda each: families.index(each[0].partition(".")[0]))
    ]


def _stats(export: Export) -> Iterator[DraftColumn]:
    """As they were read: an estimate must not pass for a real figure."""
    game, cards = export.game, export.cards
    stats = [flatten(card.get("stats") or {}, lists=False) for card in cards]
    if export.is_baseball:
        for heading, pattern, cells in baseball.rates(cards, export.cardset):
            yield DraftColumn(heading, "stat", cells, pattern)
    for key in dict.fromkeys(key for each in stats for key in each):
        if key.lower() not in (game.group_noun, "owner"):
            name = figure_name(game, key)
            yield DraftColumn(
                name[:1].upper() + name[1:], "stat", [_cell(s.get(key)) for s in stats]
            )
