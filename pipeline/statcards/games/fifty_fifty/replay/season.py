"""Playing whole seasons, or one game."""

from __future__ import annotations

from random import Random

from statcards.games.fifty_fifty.replay.clubs import Club
from statcards.games.fifty_fifty.replay.engine import Ballgame, EndlessInningError, Watcher
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.games.fifty_fifty.replay.manager import open_season
from statcards.games.fifty_fifty.replay.results import Replay, Totals
from statcards.games.fifty_fifty.replay.story import GameStory, Narrator
from statcards.problems import InputError, Problem, Progress


def play_seasons(league: League, seasons: int, seed: int, progress: Progress) -> Replay:
    dice, totals = Random(seed), Totals(league)
    lookups = {id(charts): ChartLookup(charts, league.numbers) for charts in league.charts}
    for number in range(seasons):
        clubs = league.clubs()
        for club in clubs:
            open_season(club, dice)
        for away, home in league.schedule(clubs):
            play_game(away, home, lookups[id(home.charts)], dice)
        totals.add(clubs)
        if seasons > 1:
            progress("Playing seasons", number + 1, seasons)
    return totals.replay(seed)


def play_one_game(league: League, away: str | None, home: str | None, seed: int) -> GameStory:
    """Teams are given by code. One that is not is the first that could have met the other."""
    clubs, dice = league.clubs(), Random(seed)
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
    visitors, hosts = (rival, named) if home and not away else (named, rival)
    for club in (visitors, hosts):
        open_season(club, dice)
    narrator = Narrator()
    charts = ChartLookup(hosts.charts, league.numbers)
    return narrator.story(play_game(visitors, hosts, charts, dice, narrator), seed)


def play_game(
    away: Club, home: Club, lookups: ChartLookup, dice: Random, watcher: Watcher | None = None
) -> Ballgame:
    game = Ballgame(away, home, lookups, dice.random, watcher)
    try:
        game.play()
    except EndlessInningError:
        message = f"An inning of {away.name} at {home.name} would not end: too few rolls are outs."
        raise InputError(Problem("endless-inning", message, "Check their cards' lines.")) from None
    return game
