"""Playing a saved fifty-fifty set: whole seasons, or one game."""

from __future__ import annotations

from statcards.cardset.choose import group_named, groups_of
from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.game import GAME
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.options import ReplayOptions
from statcards.games.fifty_fifty.replay.results import Replay
from statcards.games.fifty_fifty.replay.season import play_one_game, play_seasons
from statcards.games.fifty_fifty.replay.story import GameStory
from statcards.jobs.sets import require_game
from statcards.problems import InputError, Problem, Report


def replay_set(
    cardset: CardSet,
    options: ReplayOptions,
    report: Report | None = None,
) -> Replay | GameStory:
    """Seasons, or a `GameStory` if the options ask for one game. Both have `as_json()`.

    Teams that cannot take the field are left out, with a warning in `report`.
    """
    require_game(cardset, GAME.name, "replay")
    if options.seasons < 1 or (options.is_one_game and options.seasons > 1):
        message = f"--seasons cannot be {options.seasons} here."
        remedy = "Give 1 or more for seasons, and leave it out for a single game."
        raise InputError(Problem("option-conflict", message, remedy))
    report = report or Report()
    league = League(cardset, report)
    if not options.is_one_game:
        return play_seasons(league, options.seasons, options.seed, report.progress)
    teams = groups_of(cardset, GAME)
    away, home = (
        group_named(teams, typed, GAME.group_noun).code if typed else None
        for typed in (options.away, options.home)
    )
    return play_one_game(league, away, home, options.seed)
