"""Cards made from too little play to be trusted: marking them, and naming the worst."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.lines import ALWAYS_STANDS, HITS, columns_of
from statcards.games.fifty_fifty.play.lineups import bats_as_pitcher, person
from statcards.names import counted, grouped, some
from statcards.problems import setting
from statcards.sports.baseball.card import is_pooled, positions_of
from statcards.sports.baseball.figures import figure, playing_time
from statcards.sports.baseball.model import ROLES
from statcards.sports.baseball.worth import batting_runs

if TYPE_CHECKING:
    from statcards.render.layout.scene import Scene

SMALL = 60  # plate appearances, or batters faced
# At school the shortstop is a real pitcher too: he faces more of his team's batters than this.
MOP_UP_SHARE = 0.02
MOST_NAMED = 3


def _is_small(card: Card, cardset: CardSet) -> bool:
    filled_to = cardset.settings.get("regress", 0)
    is_one_man = bool(card.get("stats")) and not is_pooled(card)
    return is_one_man and max(playing_time(card), filled_to) < SMALL


def _never_hits(card: Card) -> bool:
    """No hit is on his card, and none counts from a pitcher's."""
    return not any(
        column["lines"].get(line) or column.get("checks", {}).get(line, ALWAYS_STANDS)
        for column in columns_of(card["ratings"]).values()
        for line in (*HITS, "home_run")
    )


def sample_texts(card: Card, cardset: CardSet) -> dict[str, bool]:
    return {"small": card.get("role") in ROLES and _is_small(card, cardset)}


def _mop_ups(team: Sequence[Card], cardset: CardSet) -> list[Card]:
    """The pitching cards of position players who hardly pitched, unless asked for by name."""
    batters = (card for card in team if card["role"] == "batter" and not bats_as_pitcher(card))
    fielders = {person(card) for card in batters if (positions_of(card) or "P")[0] != "P"}
    pitchers = [card for card in team if card["role"] == "pitcher" and card["stats"]]
    most = min(SMALL, MOP_UP_SHARE * sum(map(playing_time, pitchers)))
    found = [card for card in pitchers if person(card) in fielders and playing_time(card) < most]
    return [] if "player" in cardset.selection else found


def printed_cards(scene: Scene) -> list[Card]:
    cards, printing = [each.card for each in scene.cards], scene.printing
    left_off = [] if printing.options.everyone else _mop_ups(cards, printing.cardset)
    return [card for card in cards if card not in left_off]


def sample_remarks(cardset: CardSet) -> Iterator[str]:
    def named(cards: Sequence[Card]) -> str:
        unit = {"batter": "PA", "pitcher": "BFP"}
        return some(
            [f"{c['name']} ({playing_time(c)} {unit[c['role']]})" for c in cards], MOST_NAMED
        )

    def runs(card: Card) -> float:
        return float(batting_runs(lambda name: figure(card, name) or 0)) / playing_time(card)

    batters = [card for card in cardset.cards if card["role"] == "batter" and playing_time(card)]
    if small := [card for card in cardset.cards if _is_small(card, cardset)]:
        cards = counted(len(small), "card")
        yield f"Small samples (under {SMALL} PA or BFP) are marked on the front: {cards}."
        best = max((runs(card) for card in batters if not _is_small(card, cardset)), default=inf)
        few = [card for card in batters if _is_small(card, cardset) and not bats_as_pitcher(card)]
        if lucky := sorted((card for card in few if runs(card) > best), key=runs, reverse=True):
            yield f"  Better than any regular: {named(lucky)}."
        if hitless := list(filter(_never_hits, few)):
            yield f"  Never get a hit: {named(sorted(hitless, key=playing_time, reverse=True))}."
        yield f"  {setting('regress', 100)} fills such samples up with league-average play."
    teams = grouped(cardset.cards, lambda card: card["team"]).values()
    if left_off := [card for team in teams for card in _mop_ups(team, cardset)]:
        yield (
            f"The sheets leave out the pitching cards of position players: {named(left_off)}. "
            f"{setting('everyone', True)} prints them."
        )
