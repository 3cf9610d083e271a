"""Which kind of replay the options ask of a recipe's plays."""

from __future__ import annotations

import numpy as np

from statcards.games.options import ReplayOptions
from statcards.play.field import Field
from statcards.play.meet import Meet
from statcards.play.replay import replay_records
from statcards.play.schedules import knockout, league, one_contest, series
from statcards.problems import InputError, Problem, setting
from statcards.reports.findings import Findings


def replay(field: Field, options: ReplayOptions) -> Findings:
    contest, luck = field.rules.contest, np.random.default_rng(options.seed)
    for name in (each for each in ("advanced", "solitaire", "calls") if getattr(options, each)):
        message = f"{setting(name)} is not for this game, which is played by its recipe's `plays`."
        raise InputError(Problem("wrong-game", message, "Leave it out."))
    is_between_two = options.is_one_game or options.series
    if not contest and (is_between_two or options.games):
        message = "The recipe has plays but no `contest`, so there are no games to play."
        raise InputError(Problem("wrong-game", message, "Add one, or replay the whole season."))
    if not contest:
        return replay_records(field, options.seasons, luck)
    named = [field.named(each) for each in (options.away, options.home) if each]
    meet = Meet(field, contest, luck, named if named[1:] else ())
    if not is_between_two:
        if contest.entry.season == "knockout" and not options.games:
            return knockout(meet, options.seasons)
        return league(meet, options.seasons, options.games)
    if len(named) == 1 or meet.names[2:]:
        remedy = f"Name them with {setting('away')} and {setting('home')}."
        raise InputError(
            Problem("missing-option", "It is not clear which two are to play.", remedy)
        )
    return series(meet, options.series, options.seasons) if options.series else one_contest(meet)
