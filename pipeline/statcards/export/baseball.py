"""What a draft list adds for baseball: one figure of worth, and a box score's rates."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from statcards.cardset.model import Card, CardSet
from statcards.formats import NOT_RECORDED
from statcards.sports.baseball import worth
from statcards.sports.baseball.box_score import stat_head, stat_text
from statcards.sports.baseball.figures import figure

_RATES = {
    "batter": {"avg": ".000", "obp": ".000", "slg": ".000"},
    "pitcher": {"era": "0.00", "whip": "0.00", "outs": "0.0"},
}


def worths(cards: list[Card]) -> dict[str, float]:
    """Runs above a replacement, by card id. These cards are taken for the league."""
    found = {}
    for role, formula in (("batter", worth.batter_worth), ("pitcher", worth.pitcher_worth)):
        own = (card for card in cards if card.get("role") == role and card.get("stats"))
        records = [(card, *record) for card in own if None not in (record := _runs_and_time(card))]
        rate = sum(runs for _, runs, _ in records) / (sum(time for *_, time in records) or 1)
        for card, runs, time in records:
            if "pooled" not in card:
                found[card["id"]] = round(formula(runs, time, rate), 1)
    return found


def _runs_and_time(card: Card) -> tuple[float, float]:
    count = partial(figure, card)
    if card["role"] == "pitcher":
        return count("er"), count("outs")
    return worth.batting_runs(lambda name: count(name) or 0), count("pa")


def rates(cards: list[Card], cardset: CardSet) -> Iterator[tuple[str, str, list[float | None]]]:
    """Each one's heading, number format and values."""
    innings = cardset.settings.get("innings", 9)
    for role, patterns in _RATES.items():
        stats = [card.get("stats") if card.get("role") == role else None for card in cards]
        for key, pattern in patterns.items():
            texts = (stat_text(each, key, innings) if each else NOT_RECORDED for each in stats)
            yield stat_head(key), pattern, [None if t == NOT_RECORDED else float(t) for t in texts]
