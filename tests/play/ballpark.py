"""Small sets to play with."""

from copy import deepcopy
from dataclasses import replace

from helpers import built
from statcards.games import game_named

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
