"""Rosters and ratings for a forum: a post for each team."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby

from statcards.cardset.model import Card, full_name
from statcards.export.draft import DraftColumn, rating_columns
from statcards.export.model import Export, Files
from statcards.names import fold, grouped
from statcards.reports.bbcode import escaped, posts
from statcards.reports.text import table_lines
from statcards.sports.baseball.card import positions_of
from statcards.store.folder import stems

WIDTH = 79
MOST_ROWS = 30  # so that any one table fits in a post
_FIGURE = re.compile(r"-|-*\.*\d[\d.]*")


def files(export: Export) -> Files:
    named: list[tuple[str, str]] = []
    for group, cards in export.groups.items():
        pieces: list[str] = []
        for role, own in grouped(cards, lambda card: card.get("role")).items():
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
    names = DraftColumn(noun.capitalize(), "who", list(map(full_name, cards)))
    positions = [" ".join(positions_of(card)[:2]) for card in cards]
    ratings = [_shortened(each, export.game.shorthand) for each in rating_columns(export, cards)]
    ratings = [each for each in ratings if any(cell is not None for cell in each.cells)]
    has_own = any(column.key in ("pos", "position") for column in ratings)
    shows_positions = not has_own and set(positions) - {"", "P"}
    tables = [[names, DraftColumn("Pos", "who", positions)] if shows_positions else [names]]

    def fits(columns: list[DraftColumn]) -> bool:
        return max(map(len, _padded(columns))) <= WIDTH

    # The parts of one rating stay together, in the first table that has room for them.
    for family, found in groupby(ratings, lambda column: column.key.partition(".")[0]):
        parts = _folded(family, list(found))
        if roomy := next((table for table in tables if fits(table + parts)), None):
            roomy += parts
            continue
        tables.append([names])
        for part in parts:
            if tables[-1][1:] and not fits([*tables[-1], part]):
                tables.append([names])
            tables[-1].append(part)
    for columns in (table for table in tables if table[1:] or len(tables) == 1):
        if export.options.tables:
            yield _tagged(columns)
        else:
            yield "[code]\n{}\n[/code]\n".format("\n".join(_padded(columns)))


def _shortened(column: DraftColumn, shorthand: Mapping[str, str]) -> DraftColumn:
    """Such as "HR check" for "Home run check"."""
    words = column.key.rpartition(".")[2].replace("_", " ")
    short = [typed.upper() for typed, meant in shorthand.items() if meant == fold(words)]
    shortest = min([words, *short], key=len)
    if shortest == words:
        return column
    return column._replace(heading=re.sub(re.escape(words), shortest, column.heading, flags=re.I))


def _folded(family: str, parts: list[DraftColumn]) -> list[DraftColumn]:
    """A rating of which each card has only a few parts, such as fielding, takes one column."""
    rows = list(zip(*(part.cells for part in parts), strict=True))
    if len(parts) < 3 or 2 * sum(row.count(None) for row in rows) < len(parts) * len(rows):
        # A chart's name need stand over its first result only.
        return [parts[0], *(p._replace(heading=p.heading.rpartition(": ")[2]) for p in parts[1:])]
    keys = [part.key.partition(".")[2] for part in parts]
    pairs = (zip(keys, row, strict=True) for row in rows)
    cells = [" ".join(f"{k}:{v}" for k, v in row if v is not None) for row in pairs]
    return [DraftColumn(family.replace("_", " ").capitalize(), "rating", cells)]


def _texts(column: DraftColumn) -> list[str]:
    return ["-" if cell in (None, "") else escaped(cell) for cell in column.cells]


def _padded(columns: list[DraftColumn]) -> list[str]:
    """A long heading is stacked, a word or two to a line."""
    stacks = []
    for column in columns:
        heading, texts = escaped(column.heading), _texts(column)
        width = max(map(len, (*heading.split(), *texts)))
        stacks.append((textwrap.wrap(heading, width, break_on_hyphens=False), texts))
    lines = max(len(head) for head, _ in stacks)
    cells = ([""] * (lines - len(head)) + head + texts for head, texts in stacks)
    words = [at for at, (_, texts) in enumerate(stacks) if not all(map(_FIGURE.fullmatch, texts))]
    return table_lines(list(zip(*cells, strict=True)), left=words)


def _tagged(columns: list[DraftColumn]) -> str:
    """On one line and with no [th], which the most forums can read."""
    cells = ([f"[b]{escaped(column.heading)}[/b]", *_texts(column)] for column in columns)
    rows = ("".join(f"[td]{cell}[/td]" for cell in row) for row in zip(*cells, strict=True))
    return "[table]{}[/table]\n".format("".join(f"[tr]{row}[/tr]" for row in rows))
