"""Building a set from any sport's tables."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from statcards.cardset.choose import choose
from statcards.cardset.model import CardSet
from statcards.games.table_game import TableGame
from statcards.jobs.options import BuildOptions
from statcards.jobs.sets import apply_build_options, refuse
from statcards.names import listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.groups import in_order

MOST_NAMES_IN_A_TITLE = 2


def table_set(
    game: TableGame,
    paths: Sequence[Path],
    groups: Sequence[str],
    players: Sequence[str],
    build: BuildOptions,
    report: Report,
) -> CardSet:
    """Everyone in the files is rated; `groups` and `players` then choose who comes out."""
    if not paths:
        remedy = f"Name a CSV, xlsx or YAML file, or get a workbook with {setting('template')}."
        raise InputError(Problem("no-source", f"No file of {game.noun}s was named.", remedy))
    column = game.group_column
    refuse(["team"] if groups and not column else [], game.title)
    parts = (" ".join(part.split()) for each in groups for part in each.split(","))
    rows = game.read(paths, list(filter(None, parts)), report)
    cards = game.rate(rows, report)
    if column:
        order = in_order(column, list(filter(None, map(game.group_text, cards))))
        place = {group: number for number, group in enumerate(order)}
        cards.sort(key=lambda card: place.get(game.group_text(card), len(place)))
    cardset = game.new_set(cards)
    cardset.sources = rows.sources
    apply_build_options(cardset, build, report)

    names = []
    if (picked := rows.picked) and (
        kept := [c for c in cardset.cards if game.group_text(c) in picked]
    ) != cardset.cards:
        if not kept:
            message = f"Nobody of {listed(picked, 'or')} gets a card."
            raise InputError(Problem("no-cards", message, "Lower the recipe's `keep`."))
        cardset.cards, cardset.selection[game.group_noun] = kept, list(picked)
        names = list(dict.fromkeys(game.group(card, cardset).name for card in kept))
    if players:
        cardset.cards, cardset.selection["player"] = (
            choose(cardset, game, (), players),
            list(players),
        )
        names = list(dict.fromkeys(card["name"] for card in cardset.cards))
    if names and not build.title:
        cardset.title += (
            f", {listed(names) if len(names) <= MOST_NAMES_IN_A_TITLE else 'selection'}"
        )
    return cardset
