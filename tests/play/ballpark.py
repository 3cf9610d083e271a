"""Small sets to play with."""

from copy import deepcopy
from dataclasses import replace
from itertools import chain, repeat

from helpers import built
from statcards.games import game_named
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.options import ReplayOptions
from statcards.problems import Report

GAME = game_named("fifty-fifty")
NUMBERS = GAME.numbers


def teams_of(year, *codes, games=None, **settings):
    """A copy of some teams of a built-in season, perhaps with a shorter schedule."""
    whole = built(year, **settings)
    context = deepcopy(whole.context)
    context["teams"] = {code: context["teams"][code] for code in codes}
    for team in context["teams"].values():
        team["g"] = games or team["g"]
    cards = deepcopy([card for card in whole.cards if card["team"] in codes])
    return replace(whole, cards=cards, context=context)


def league_of(cardset, **options):
    return League(cardset, ReplayOptions(**options), Report())


def alike_cards(checks=None, endurance=40, **ratings):
    """000-099 single, 100-199 home run, 200-499 strikeout, 500-799 infield chance,
    800-999 outfield chance. Everyone runs C and steals on 00-69, and the manager makes no calls."""
    cardset = teams_of(1976, "BOS", "NYA")
    lines = {"single": 100, "double": 0, "triple": 0, "home_run": 100, "walk": 0}
    lines |= {"hit_by_pitch": 0, "strikeout": 300, "infield_chance": 300, "outfield_chance": 200}
    for card in cardset.cards:
        card["stats"] |= dict.fromkeys(("sb", "cs", "sh", "ibb"), 0)
        card["ratings"] |= {"lines": lines, "checks": checks if card["role"] == "batter" else {}}
        if card["role"] == "pitcher":
            card["ratings"]["endurance"] = {"starter": endurance}
            card["stats"]["gs"] = card["stats"]["g"]
        else:
            card["ratings"] |= {"running": "C", "stealing": 70, "arm": 0} | ratings
    return cardset


def scripted(throws):
    """Dice that give these throws, each (die, card number, play number), and then strikeouts."""
    each = chain(throws, repeat((1, 300, 0)))
    return (((die - 1) * 1e6 + card * 1e3 + play + 0.5) / 6e6 for die, card, play in each).__next__
