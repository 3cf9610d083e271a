"""Rosters and ratings for a forum: a post for each team."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import groupby

from statcards.cardset.model import Card
from statcards.export.draft import Column, rating_columns
from statcards.export.model import Export, Files, full_name, stems
from statcards.reports.bbcode import escaped, posts

WIDTH = 79
MOST_ROWS = 30  # so that any one table fits in a post


def files(export: Export) -> Files:
    named: list[tuple[str, str]] = []
    for group, cards in export.groups.items():
        pieces = []
        for role in dict.fromkeys(card.get("role") for card in cards):
            own = [card for card in cards if card.get("role") == role]
            for start in range(0, len(own), MOST_ROWS):
                pieces += _tables(export, own[start : start + MOST_ROWS], role or export.game.noun)
        pieces += [f"[i]{escaped(credit)}[/i]\n" for credit in export.cardset.credits]
        heading = f"[b]{escaped(group.name)}[/b]\n{escaped(export.title)}\n"
        named += [(group.name, post) for post in posts(pieces, heading)]
    names = stems((name for name, _ in named), export.game.group_noun)
    for stem, (_, post) in zip(names, named, strict=True):
        yield f"posts/{stem}.txt", post.encode()


def _tables(export: Export, cards: list[Card], noun: str) -> Iterator[str]:
    """As many as it takes to keep the lines short, each with the names down its side."""
    names = Column(noun.capitalize(), "who", list(map(full_name, cards)))
    positions = Column("Pos", "who", [" ".join(card.get("positions", ())[:3]) for card in cards])
    ratings = list(_folded(rating_columns(export, cards)))
    has_own = any(column.key in ("pos", "position") for column in ratings)
    tables = [[names]]
    for column in [positions] * (not has_own) + ratings:
        if all(cell in (None, "") for cell in column.cells):
            continue
        if tables[-1][1:] and max(map(len, _padded([*tables[-1], column]))) > WIDTH:
            tables.append([names])
        tables[-1].append(column)
    for columns in tables:
        if export.options.tables:
            yield _tagged(columns)
        else:
            yield "[code]\n{}\n[/code]\n".format("\n".join(_padded(columns)))


def _folded(columns: list[Column]) -> Iterator[Column]:
    """A rating of which each card has only a few parts, such as fielding, takes one column."""
    for family, found in groupby(columns, lambda column: column.key.partition(".")[0]):
        parts = list(found)
        rows = list(zip(*(part.cells for part in parts), strict=True))
        if len(parts) < 3 or 2 * sum(row.count(None) for row in rows) < len(parts) * len(rows):
            yield from parts
            continue
        keys = [part.key.partition(".")[2] for part in parts]
        pairs = (zip(keys, row, strict=True) for row in rows)
        cells = [", ".join(f"{k} {v}" for k, v in row if v is not None) for row in pairs]
        yield Column(family.replace("_", " ").capitalize(), "rating", cells)


def _texts(column: Column) -> list[str]:
    return ["-" if cell in (None, "") else escaped(cell) for cell in column.cells]


def _padded(columns: list[Column]) -> list[str]:
    """A long heading is stacked, a word or two to a line."""
    stacks = []
    for column in columns:
        heading, texts = escaped(column.heading), _texts(column)
        width = max(map(len, (*heading.split(), *texts)))
        stacks.append((textwrap.wrap(heading, width, break_on_hyphens=False), texts))
    lines = max(len(head) for head, _ in stacks)
    padded = []
    for head, texts in stacks:
        is_figures = all(
            text.replace(".", "").lstrip("-").isdigit() or text == "-" for text in texts
        )
        cells = [""] * (lines - len(head)) + head + texts
        align, width = str.rjust if is_figures else str.ljust, max(map(len, cells))
        padded.append([align(cell, width) for cell in cells])
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]


def _tagged(columns: list[Column]) -> str:
    """On one line and with no [th], which the most forums can read."""
    cells = ([f"[b]{escaped(column.heading)}[/b]", *_texts(column)] for column in columns)
    rows = ("".join(f"[td]{cell}[/td]" for cell in row) for row in zip(*cells, strict=True))
    return "[table]{}[/table]\n".format("".join(f"[tr]{row}[/tr]" for row in rows))
