"""Playing whole seasons, a series, or one game."""

from __future__ import annotations

from collections import Counter
from random import Random

from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.replay.calls import try_calls
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.limits import Limits
from statcards.games.fifty_fifty.replay.manager import open_season
from statcards.games.fifty_fifty.replay.report import Totals
from statcards.games.fifty_fifty.replay.story import Narrator
from statcards.games.options import ReplayOptions
from statcards.problems import InputError, Problem, Progress, Report, setting
from statcards.reports.findings import Findings

# The manager shares out games by real playing time. In a series, to this power: the bench sits.
REGULARS_FIRST = 4


def replay(cardset: CardSet, options: ReplayOptions, report: Report) -> Findings:
    """Teams that cannot take the field are left out, with a warning in `report`."""
    league, dice = League(cardset, options, report), Random(options.seed)
    if options.calls:
        return try_calls(league, dice, report.progress)
    if not options.is_one_game:
        return (_series if options.series else _seasons)(league, options, dice, report.progress)
    (away, home), narrator = league.opponents(options.away, options.home), Narrator()
    for club in (away, home):
        open_season(club, dice, plays_to_win=True)
    game = Ballgame(away, home, league.rules_at(home), dice.random, narrator)
    game.play()
    return narrator.findings(game, options.seed)


def _seasons(league: League, options: ReplayOptions, dice: Random, progress: Progress) -> Findings:
    totals, limits = Totals(league), Limits(may_shorten=not league.games)
    for number in range(options.seasons):
        clubs = league.clubs()
        for members in () if league.is_real else league.circuits(clubs):
            limits.hold(members)
        for club in clubs:
            open_season(club, dice)
        for away, home in league.schedule(clubs):
            is_short = dice.random() < league.short_games
            Ballgame(away, home, league.rules_at(home, is_short), dice.random).play()
        totals.add(clubs)
        limits.review(clubs)
        if options.seasons > 1:
            progress("Playing seasons", number + 1, options.seasons)
    notes = [] if league.is_real else list(limits.notes())
    if league.short_games:
        cut = f"{league.short_games:.0%} of the games were cut by two innings"
        notes.append(f"{cut}, to match the length of the real ones.")
    return totals.findings(options.seed, notes)


def _series(league: League, options: ReplayOptions, dice: Random, progress: Progress) -> Findings:
    """The home team is host for two games, then the other for three, and so on."""
    if len(league.clubs()) > 2 and not (options.away and options.home):
        remedy = f"Name them with {setting('away')} and {setting('home')}."
        raise InputError(Problem("no-team", "A series is between two teams.", remedy))
    totals, won = Totals(league), Counter[str]()
    for number in range(options.seasons):
        pair, scores = league.opponents(options.away, options.home), list[dict[str, int]]()
        for club in pair:
            open_season(club, dice, plays_to_win=True)
            for man in club.fielders:
                man.quota **= REGULARS_FIRST
        while max(club.tally["w"] for club in pair) * 2 < (options.series or 1):
            away, home = pair[::-1] if len(scores) % 7 in (2, 3, 4) else pair
            game = Ballgame(away, home, league.rules_at(home), dice.random)
            game.play()
            scores.append({side.club.name: side.runs for side in (game.away, game.home)})
        won.update({club.name: int(club.tally["w"] > club.tally["l"]) for club in pair})
        totals.add(pair)
        progress("Playing series", number + 1, options.seasons)
    series = {"won": dict(won.most_common()), "games": scores if options.seasons == 1 else []}
    return totals.findings(options.seed, [], series)
