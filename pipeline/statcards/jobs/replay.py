"""Playing a saved set: the odds between two, whole seasons, a series, or one game."""

from __future__ import annotations

from dataclasses import replace

from statcards.cardset.choose import group_named, groups_of
from statcards.cardset.model import CardSet
from statcards.games import SHIPPED, game_named, game_of
from statcards.games.options import ReplayOptions
from statcards.games.recipe_game import RecipeGame
from statcards.jobs.draft import in_play
from statcards.names import listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.reports.findings import Findings


def can_be_played(game: RecipeGame) -> bool:
    return bool(game.rules) or has_winners(game)


def has_winners(game: RecipeGame) -> bool:
    """With plays alone, there are odds and a season's totals, but nobody wins."""
    return bool(game.recipe.sections.contest) or type(game).replay is not RecipeGame.replay


def replay_set(cardset: CardSet, options: ReplayOptions, report: Report | None = None) -> Findings:
    """The game is given the teams' codes, however the user named them."""
    if (options.is_one_game or options.calls) and options.seasons > 1:
        other = setting("calls") if options.calls else "a single game"
        message = f"{setting('seasons', options.seasons)} does not go with {other}."
        raise InputError(Problem("option-conflict", message, "Leave it out."))
    ways = [setting(name) for name in ("series", "games", "calls") if getattr(options, name)]
    if options.is_one_game:
        ways.append("a single game")
    if len(ways) > 1:
        message = f"{listed(ways)} do not go together."
        raise InputError(Problem("option-conflict", message, "Choose one."))
    if options.series and options.series % 2 == 0:
        message = f"{setting('series', options.series)} could end in a tie."
        raise InputError(Problem("bad-option", message, "Give an odd number, such as 7."))
    if not (options.away or options.home):  # the undrafted are nobody's team
        cardset = replace(cardset, cards=in_play(cardset))
    game = game_of(cardset)
    contest = game.recipe.sections.contest
    if not (contest and contest.between == "cards"):
        groups = groups_of(cardset, game)
        away, home = (
            group_named(groups, typed, game.group_noun).code if typed else None
            for typed in (options.away, options.home)
        )
        options = replace(options, away=away, home=home)
    played: Findings | None = game.replay(cardset, options, report or Report())
    if played:
        return played
    raise _cannot_be_played(cardset, game.title)


def odds_in_set(cardset: CardSet, first: str, second: str) -> Findings:
    game = game_of(cardset)
    if not (found := game.odds(cardset, first, second)):
        raise _cannot_be_played(cardset, game.title)
    return found


def _cannot_be_played(cardset: CardSet, title: str) -> InputError:
    if cardset.game in SHIPPED and game_named(cardset.game).rules:
        message = f"This set was built from a recipe of {title} that has no rules of play."
        return InputError(Problem("wrong-game", message, "Build it again, with today's recipe."))
    message = f"statcards makes the cards of {title}, but does not know how to play it."
    remedy = "Its recipe has no `plays`. `explain` and `validate` work on this set."
    return InputError(Problem("wrong-game", message, remedy))
