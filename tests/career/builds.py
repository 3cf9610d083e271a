"""Short ways to build sets of any baseball game."""

from functools import cache

from helpers import rated, request_for
from statcards.jobs.build import build_sets
from statcards.jobs.sets import require_valid
from statcards.problems import Report


@cache
def build(years, game, *, career=False, peak=None, best=None, dealing=(), formula=(), **filters):
    """Shared between tests: copy it before changing it."""
    options = {"game": game, "career": career, "peak": peak, "best": best}
    request = request_for(years, **options, **dict(dealing), **dict(formula), **filters)
    (cardset,) = build_sets(request, Report())
    require_valid(cardset)
    return cardset


def rate_invented(season, game):
    cardset = rated(season, game=game)
    require_valid(cardset)
    return cardset


def teams_of(cardset):
    teams = {}
    for card in cardset.cards:
        teams.setdefault(card["team"], []).append(card)
    return teams
