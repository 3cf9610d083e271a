"""Building a set from any sport's tables."""

from __future__ import annotations

from pathlib import Path

from statcards.cardset.model import CardSet
from statcards.games.recipe_game import KEEP_REMEDY
from statcards.games.table_game import TableGame
from statcards.jobs.filters import apply_filters
from statcards.jobs.options import Filters
from statcards.jobs.request import Request
from statcards.jobs.sets import apply_build_options
from statcards.names import listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.groups import in_order


def table_set(game: TableGame, request: Request, report: Report) -> CardSet:
    """Everyone in the files is rated; the filters then choose who comes out."""
    paths, groups, build = list(map(Path, request.sources)), request.filters.team, request.build
    if not paths:
        remedy = (
            f"Name a CSV, xlsx, JSON or YAML file, or get a workbook with {setting('template')}."
        )
        raise InputError(Problem("no-source", f"No file of {game.noun}s was named.", remedy))
    column, by_owner = game.group_column, _is_cut_by_owner(game, request)
    rows = game.read(paths, () if by_owner else groups, report, request.source.year)
    cards = game.rate(rows, report)
    if column:
        order = in_order(column, list(filter(None, map(game.group_text, cards))))
        place = {group: number for number, group in enumerate(order)}
        cards.sort(key=lambda card: place.get(game.group_text(card), len(place)))
    cardset = game.new_set(cards)
    cardset.sources = rows.sources
    apply_build_options(cardset, build, report)

    if rows.picked and rows.unpicked:
        cardset.cards = [card for card in cardset.cards if game.group_text(card) in rows.picked]
        cardset.selection[game.group_noun] = list(rows.picked)
        if not cardset.cards:
            message = f"Nobody in {listed(rows.picked, 'or')} gets a card."
            raise InputError(Problem("no-cards", message, KEEP_REMEDY))
    # A group may also have been given for files that name none, so the reader has chosen those.
    rest = Filters(team=groups if by_owner else (), player=request.filters.player)
    if build.retitles and not (rest.team or rest.player):
        real = (game.group(game.undrafted(card), cardset).name for card in cardset.cards)
        names = list(dict.fromkeys(real))
        cardset.title = game.set_title(names, bool(rows.unpicked))
        cardset.title += f", {request.source.year}" if request.source.year else ""
    return apply_filters(cardset, rest, build.retitles)


def _is_cut_by_owner(game: TableGame, request: Request) -> bool:
    """An owner's players may be in any of the files' groups."""
    teams, build = request.filters.team, request.build
    if not (teams and build.rosters):
        return bool(build.give_owners)
    from statcards.games.owners import names_an_owner, owners_in

    return names_an_owner(teams, owners_in(build.rosters, game))
