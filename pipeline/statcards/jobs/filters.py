"""Choosing which of a new set's cards come out."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from statcards.cardset.choose import choose, each_named, groups_of
from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.table_game import short_list
from statcards.jobs.options import Filters
from statcards.names import fold, listed
from statcards.options import fill
from statcards.problems import InputError, Problem, setting
from statcards.sports.baseball.card import league_of
from statcards.sports.baseball.figures import playing_time

# The codes of the errors that mean only "not in this season".
UNMATCHED = frozenset({"unknown-league", "unknown-team", "unknown-player", "no-cards"})
LEAGUE_NAMES = {"americanleague": "al", "american": "al", "nationalleague": "nl", "national": "nl"}


def selection_of(filters: Filters) -> dict[str, object]:
    """The filters that were given, as a set records them."""
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in vars(filters).items()
        if value
    }


def apply_filters(
    cardset: CardSet, filters: Filters, retitle: bool, absent: list[Problem] | None = None
) -> CardSet:
    """Given `absent`, a team, league or player that the set lacks is noted there, and let go."""
    if absent is not None:
        filters = _without_absent(cardset, filters, absent)
    selection = selection_of(filters)
    if not selection:
        return cardset
    leagues, problems = _leagues(cardset.cards, filters.league)
    try:
        cards = choose(cardset, game_of(cardset), filters.team, filters.player)
    except InputError as error:
        problems += error.problems
    if problems:
        raise InputError(problems)
    cards = [
        card
        for card in cards
        if (not leagues or league_of(card) in leagues)
        and (not filters.min_pa or playing_time(card) >= filters.min_pa)
    ]
    if not cards:
        message = "No card fits all that you asked for at once."
        remedy = f"Change or leave out {listed(map(setting, selection), 'or')}."
        raise InputError(Problem("no-cards", message, remedy))
    chosen = replace(cardset, cards=cards, selection=cardset.selection | selection)
    if teams := cardset.context.get("teams"):
        kept = {card["team"] for card in cards}
        chosen.context = cardset.context | {"teams": {k: v for k, v in teams.items() if k in kept}}
    if retitle and (names := _names(chosen, filters, leagues)):
        chosen.title += f", {short_list(names)}"
    return chosen


def _without_absent(cardset: CardSet, filters: Filters, absent: list[Problem]) -> Filters:
    """A filter none of whose values is found stays as it is, to be refused."""
    found: dict[str, Any] = {}
    for name in ("league", "team", "player"):
        asked, kept = getattr(filters, name), []
        for value in asked if name == "player" else each_named(asked):
            try:
                apply_filters(cardset, fill(Filters, found | {name: value}), retitle=False)
                kept.append(value)
            except InputError as error:
                if (problem := error.problems[0]).code not in UNMATCHED:
                    raise
                message = f'"{value}" is not among the cards that your other choices keep.'
                absent.append(
                    replace(problem, message=message) if problem.code == "no-cards" else problem
                )
        if asked and not kept:
            return filters
        found[name] = tuple(kept)
    return replace(filters, **found)


def _leagues(cards: list[Card], asked: tuple[str, ...]) -> tuple[list[str], list[Problem]]:
    known = {fold(league): league for card in cards if (league := league_of(card))}
    leagues, problems = [], []
    for typed in each_named(asked):
        if league := known.get(fold(typed)) or known.get(LEAGUE_NAMES.get(fold(typed), "")):
            leagues.append(league)
        else:
            choices = sorted(known.values())
            remedy = f"Choose {listed(choices, 'or')}." if choices else "The files name no leagues."
            problems.append(Problem("unknown-league", f'There is no league "{typed}".', remedy))
    return leagues, problems


def _names(chosen: CardSet, filters: Filters, leagues: list[str]) -> list[str]:
    if filters.player:
        return list(dict.fromkeys(card["name"] for card in chosen.cards))
    if filters.team:
        return [group.name for group in groups_of(chosen, game_of(chosen))]
    return leagues
