"""Short ways to build sets of any baseball game."""

from functools import cache

from statcards.jobs.options import SeasonFilters, SeasonOptions
from statcards.jobs.season import SeasonRequest, build_sets, rate
from statcards.jobs.sets import require_valid
from statcards.problems import Report
from statcards.sports.baseball.dealing import Dealing


@cache
def build(years, game, *, career=False, peak=None, best=None, dealing=(), formula=(), **filters):
    """Shared between tests: copy it before changing it."""
    request = SeasonRequest(
        [str(years)],
        SeasonOptions(game, career, peak, best),
        dealing=Dealing(**dict(dealing)),
        filters=SeasonFilters(**filters),
        formula=dict(formula),
    )
    (cardset,) = build_sets(request, Report())
    require_valid(cardset)
    return cardset


def rate_invented(season, game):
    cardset = rate(season, SeasonRequest([], SeasonOptions(game)), Report())
    require_valid(cardset)
    return cardset


def teams_of(cardset):
    teams = {}
    for card in cardset.cards:
        teams.setdefault(card["team"], []).append(card)
    return teams
