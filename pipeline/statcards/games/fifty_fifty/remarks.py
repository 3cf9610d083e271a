"""What a build's summary says of the cards that came out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.ballpark import ballpark_of
from statcards.games.fifty_fifty.card import WORTH
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.lineups import mop_ups
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, circuit_of
from statcards.names import counted, grouped, listed, some
from statcards.problems import setting
from statcards.sports.baseball.card import league_of
from statcards.sports.baseball.figures import playing_time

MOST_NAMED = 3
NO_PARK = "A park of his is not known, and was not taken out."
_LIMITED = re.compile(r"Limited to ((?P<got>\d+) (?P<line>\D+)s per \d+, from (?P<full>\d+))")


def remarks(cardset: CardSet, numbers: Numbers) -> Iterator[str]:
    cards, year = cardset.cards, cardset.context.get("year")
    notes = [" ".join(card.get("notes", ())) for card in cards]
    if limited := sorted(_limits(cards, notes)):
        named = some([words for _, words in limited], MOST_NAMED)
        yield f"Ratios too extreme for the common league were limited: {named}."
    if misses := cardset.context.get("unsettled"):
        present = {circuit_of(league_of(card), year, numbers) or ONLY_LEAGUE for card in cards}
        most = numbers["serious_miss"]  # a larger one has had a warning
        if small := {name: n for name, n in misses.items() if name in present and n <= most}:
            yield did_not_settle(small)
    if cardset.settings.get("parks") == "neutral":
        yield "Ballparks: the cards are for a neutral park. Play with the home team's park card."
        if unknown := sum(NO_PARK in each for each in notes):
            yield f"  Not made neutral, because the park is not known: {counted(unknown, 'card')}."
        teams = cardset.context.get("teams", {})
        if homeless := [teams[code]["name"] for code in teams if not ballpark_of(cardset, code)]:
            lend = setting("home_park", "TEAM=PARK")
            yield f"  No park card for {some(homeless, MOST_NAMED)}. {lend} gives a team one."
    if filled := sum("regressed" in card.get("flags", ()) for card in cards):
        small_ones = f"Small samples (under {cardset.settings.get('regress')} PA or BFP)"
        yield f"{small_ones} were filled up from players like them: {counted(filled, 'card')}."
    rosters = grouped(cards, lambda card: card["team"]).values()
    if left_off := [card for team in rosters for card in mop_ups(team, cardset)]:
        named = some([f"{c['name']} ({playing_time(c)} BFP)" for c in left_off], MOST_NAMED)
        yield (
            f"The sheets leave out the pitching cards of position players: {named}. "
            f"{setting('everyone', True)} prints them."
        )


def _limits(cards: list[Card], notes: list[str]) -> Iterator[tuple[float, str]]:
    """The runs that a merge's limit gained each card, which are below 0, and the words for it."""
    for card, found in zip(cards, map(_LIMITED.search, notes), strict=True):
        if found:
            worth = WORTH.get(found["line"].replace(" ", "_"), 0)
            gain = (int(found["got"]) - int(found["full"])) * worth * playing_time(card)
            yield gain, f"{card['name']} ({found[1]})"


def did_not_settle(misses: dict[str, float]) -> str:
    return (
        f"In the {listed(misses)}, no cards could give back every record exactly: a regular's may "
        f"be off by {max(misses.values()):.1f} in 600 plate appearances, before rounding."
    )
