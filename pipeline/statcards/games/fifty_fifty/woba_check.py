"""Two further checks, in weighted on-base average: each hand against each, and teams at home."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import numpy as np

from statcards.cardset.game import Step
from statcards.cardset.model import CardSet
from statcards.games.comparison import Tested
from statcards.games.fifty_fifty.ballpark import POWER_SCALE, POWERS, ballparks, power_of
from statcards.games.fifty_fifty.card import CHANCES, FIELDED, RATED
from statcards.games.fifty_fifty.played import Played
from statcards.games.fifty_fifty.schedule import Array, ratio
from statcards.games.fifty_fifty.solver import with_fielded
from statcards.games.play_check import FEWEST_LISTED

# Tom Tango's weighted on-base average, by line, with weights that are usual for modern seasons.
WOBA = np.array([0.89, 1.27, 1.62, 2.10, 0.69, 0.72, 0])
WITHIN = 0.005
TEAM_SAMPLE = 2000  # a park card is right for a team, and only nearly so for each of its players
Row = dict[str, Any]  # as the JSON report has it
_MEETINGS_NOTE = (
    "The batters' wOBA (weighted on-base average). The aim is what the cards were made to give: "
    "the recorded splits, moved toward what is usual for each hand, and with the parks taken out "
    "if the cards are park-neutral. A player is judged on each of his two columns."
)
_PARKS_NOTE = (
    "What the cards give when played with the park cards, half at home and half on the road, "
    "compared with the real season. The teams whose parks matter most come first."
)


def judge_meetings(tested: Tested, given: Mapping[Played, Array]) -> list[Row]:
    found = [each for side, rates in given.items() for each in _meetings(side, rates)]
    table: list[tuple[str, ...]] = [("batter", "pitcher", "PA", "recorded", "aim", "cards")]
    for each in found:
        figures = (_text(each[key]) for key in ("recorded", "real", "card"))
        table.append((each["batter"], each["pitcher"], f"{each['n']:,}", *figures))
    return _judged(tested, Step("Left and right", (_MEETINGS_NOTE,), tuple(table)), found)


def judge_parks(tested: Tested, given: Mapping[Played, Array], cardset: CardSet) -> list[Row]:
    """Careers and merged sets have no one season's parks to go back to."""
    is_season = isinstance(cardset.context.get("year"), int) and "parks" in cardset.context
    sides = (side for side in given if is_season and side.worked.numbers["parks"] == "neutral")
    found = [each for side in sides for each in _teams(side, side.in_season(given[side]), cardset)]
    found.sort(key=lambda each: (each["passed"], -abs(each["neutral_miss"])))
    table: list[tuple[str, ...]] = [
        ("", "real HR", "neutral", "own parks", "wOBA off, neutral", "own parks")
    ]
    for each in found[: max(FEWEST_LISTED, sum(not each["passed"] for each in found))]:
        homers = (f"{each[key]['home_run']:.0f}" for key in ("real", "neutral", "card"))
        misses = (_text(each[key], "+") for key in ("neutral_miss", "miss"))
        table.append((f"{each['team']} {each['role']}s", *homers, *misses))
    return _judged(tested, Step("In their own parks", (_PARKS_NOTE,), tuple(table)), found)


def _judged(tested: Tested, step: Step, found: list[Row]) -> list[Row]:
    if found:
        off = sum(not each["passed"] for each in found)
        near = f"{off or 'none'} of {len(found)} missed by over {_text(WITHIN)} of wOBA"
        said = f"{step.title}: {near}."
        (tested.failures if off else tested.sentences).append(said)
        tested.details.append(step)
    return found


def _text(woba: float | None, sign: str = "") -> str:
    return "-" if woba is None else f"{woba:{sign}z.3f}".replace("0.", ".")


def _meetings(side: Played, given: Array) -> Iterator[Row]:
    hands = side.worked.hands
    if not hands or side.role != "batter":
        return
    rates = ratio(hands.record[:, 1:], hands.record[:, :1]), side.worked.p_by_column, given
    for (own, batter), (column, pitcher) in product(enumerate(("left", "right")), repeat=2):
        n = hands.time[column, own, 0] * side.worked.n * side.counted
        if n.sum() >= 1:
            recorded, aim, card = (round(WOBA @ r[column] @ n / n.sum(), 4).item() for r in rates)
            yield {
                "batter": batter,
                "pitcher": pitcher,
                "n": round(n.sum()),
                "recorded": recorded if n @ hands.has_record > 0.999 * n.sum() else None,
                "real": aim,
                "card": card,
                "passed": abs(card - aim) <= WITHIN,
            }


def _teams(side: Played, neutral: Array, cardset: CardSet) -> Iterator[Row]:
    rates = {"real": side.worked.p_without("from_parks"), "neutral": neutral}
    rates["card"] = _in_own_parks(side, neutral, cardset)
    for team in dict.fromkeys(card["team"] for card in side.cards):
        n = side.worked.n * side.counted * [card["team"] == team for card in side.cards]
        if n.sum() >= 1:
            real, before, after = (float(WOBA @ each @ n / n.sum()) for each in rates.values())
            counts = {key: (each @ n).round(1).tolist() for key, each in rates.items()}
            yield {
                "team": team,
                "role": side.role,
                "n": round(n.sum()),
                **{key: dict(zip(RATED, each, strict=True)) for key, each in counts.items()},
                "neutral_miss": round(before - real, 4),
                "miss": round(after - real, 4),
                "passed": bool(n.sum() < TEAM_SAMPLE) or abs(round(after - real, 4)) <= WITHIN,
            }


def _in_own_parks(side: Played, neutral: Array, cardset: CardSet) -> Array:
    """From each card's rates in a neutral park. A pitcher meets a batter of average POWER."""
    league, share = cardset.context["neutral_league"], side.worked.basis("infield_share")
    powers: list[float] = [*POWERS]
    by_card = [power_of(card) for card in side.cards]
    if side.role == "pitcher":
        infield, outfield = (max(league[line], 1 / CHANCES) for line in FIELDED)
        powers = [POWER_SCALE * (league["home_run"] / outfield) ** 0.5]
        by_card, share = [0] * len(by_card), (share + infield / (infield + outfield)) / 2
    parks = {
        code: np.array([park.changes(power) for power in powers])
        for code, park in ballparks(cardset).items()
    }
    leagues = {code: park.get("league") for code, park in cardset.context["parks"].items()}
    seasons = {}
    for code, home in parks.items():
        road = [parks[each] for each in parks if each != code and leagues[each] == leagues[code]]
        seasons[code] = (home + np.mean(road or [home], axis=0)) / 2
    stints, rates = side.stints, with_fielded(neutral, share).T
    played = [
        rates[card] @ seasons[team][by_card[card]] if team in seasons else rates[card]
        for card, team in zip(stints.card, stints.team, strict=True)
    ]
    return stints.by_card(np.transpose(played)[: len(RATED)])
