"""Playing whole seasons, a series, or one game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from statcards.games.fifty_fifty.replay.clubs import Club
from statcards.games.fifty_fifty.replay.engine import Ballgame, EndlessInningError, Watcher
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.limits import Limits
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.games.fifty_fifty.replay.manager import open_season
from statcards.games.fifty_fifty.replay.results import Replay, Totals
from statcards.games.fifty_fifty.replay.story import GameStory, Narrator
from statcards.games.options import ReplayOptions
from statcards.problems import InputError, Problem, Progress, setting

# The manager shares out games by real playing time. In a series, to this power: the bench sits.
REGULARS_FIRST = 4


def play_seasons(league: League, seasons: int, seed: int, progress: Progress) -> Replay:
    dice, totals = Random(seed), Totals(league)
    limits = None if league.is_real else Limits(may_shorten=not league.games)
    for number in range(seasons):
        clubs = league.clubs()
        if limits:
            for members in league.circuits(clubs):
                limits.hold(members)
        for club in clubs:
            open_season(club, dice)
        for away, home in league.schedule(clubs):
            is_short = dice.random() < league.short_games
            play_game(away, home, league.rules_at(home, is_short), dice)
        totals.add(clubs)
        if limits:
            limits.review(clubs)
        if seasons > 1:
            progress("Playing seasons", number + 1, seasons)
    replay = totals.replay(seed)
    replay.notes.extend(limits.notes() if limits else ())
    if league.short_games:
        replay.notes.append(
            f"{league.short_games:.0%} of the games were cut by two innings, "
            "to match the length of the real ones."
        )
    return replay


def play_series(league: League, options: ReplayOptions, progress: Progress) -> Replay:
    """The home team is host for two games, then the other for three, and so on."""
    if len(league.clubs()) > 2 and not (options.away and options.home):
        remedy = f"Name them with {setting('away')} and {setting('home')}."
        raise InputError(Problem("no-team", "A series is between two teams.", remedy))
    dice, totals, won = Random(options.seed), Totals(league), Counter[str]()
    for number in range(options.seasons):
        pair, scores = opponents(league, options.away, options.home), list[dict[str, int]]()
        for club in pair:
            open_season(club, dice, plays_to_win=True)
            for man in club.fielders:
                man.quota **= REGULARS_FIRST
        while max(club.tally["w"] for club in pair) * 2 < (options.series or 1):
            away, home = pair[::-1] if len(scores) % 7 in (2, 3, 4) else pair
            before = {club: club.tally["r"] for club in (away, home)}
            play_game(away, home, league.rules_at(home), dice)
            scores.append({club.name: club.tally["r"] - runs for club, runs in before.items()})
        won.update({club.name: int(club.tally["w"] > club.tally["l"]) for club in pair})
        totals.add(pair)
        progress("Playing series", number + 1, options.seasons)
    series = {"won": dict(won.most_common()), "games": scores if options.seasons == 1 else []}
    return replace(totals.replay(options.seed), series=series)


def opponents(
    league: League, away: str | None, home: str | None, clubs: Sequence[Club] = ()
) -> tuple[Club, Club]:
    """Teams are given by code. One that is not is the first that could have met the other."""
    clubs = clubs or league.clubs()
    by_code = {club.code: club for club in clubs}
    for code in filter(None, (away, home)):
        if code not in by_code:
            message = f"{code} cannot take the field with the cards in this set."
            raise InputError(Problem("short-team", message, "Choose another team."))
    if away and away == home:
        raise InputError(Problem("option-conflict", "A team cannot play itself.", "Name two."))
    named = by_code.get(away or home or "", clubs[0])
    circuit = next(members for members in league.circuits(clubs) if named in members)
    rivals = [club for club in (*circuit, *clubs) if club is not named]
    rival = by_code[home] if away and home else rivals[0] if rivals else league.stand_in(named)
    return (rival, named) if home and not away else (named, rival)


def play_one_game(league: League, away: str | None, home: str | None, seed: int) -> GameStory:
    (visitors, hosts), dice = opponents(league, away, home), Random(seed)
    for club in (visitors, hosts):
        open_season(club, dice, plays_to_win=True)
    narrator = Narrator()
    return narrator.story(play_game(visitors, hosts, league.rules_at(hosts), dice, narrator), seed)


def play_game(
    away: Club, home: Club, rules: ChartLookup, dice: Random, watcher: Watcher | None = None
) -> Ballgame:
    game = Ballgame(away, home, rules, dice.random, watcher)
    try:
        game.play()
    except EndlessInningError:
        message = f"An inning of {away.name} at {home.name} would not end: too few rolls are outs."
        raise InputError(Problem("endless-inning", message, "Check their cards' lines.")) from None
    return game
