"""How one card's ratings came about, with the numbers of the build's own functions."""

from __future__ import annotations

from typing import Any

from statcards.cardset.game import Explanation, Step
from statcards.cardset.model import Card
from statcards.games.baseball_steps import number, record_step, require
from statcards.games.time_travel import fielding, formula, rolls
from statcards.games.time_travel.parameters import PARAMETERS, PUBLISHED
from statcards.games.time_travel.rolls import CHANCES, WORDS

_AT_THE_PLATE = ("h", "doubles", "triples", "hr", "bb", "ibb", "hbp", "so")
Ratings = dict[str, Any]


def explain(card: Card) -> Explanation:
    pitches, basis = card["role"] == "pitcher", card.get("basis", {})
    require(card, basis, ("league", "team_games", *["ranks"] * pitches))
    require(card, basis["league"], ("era" if pitches else "runs",))
    ratings = formula.ratings(card)
    figures = ("g", "gs", "bfp", "outs", "er") if pitches else ("g", "pa")
    steps = [
        record_step(card, (*figures, *_AT_THE_PLATE)),
        _potential(card, ratings),
        _results(card, ratings),
    ]
    if pitches:
        steps.append(_rank(card, ratings))
    if not formula.is_pitchers_batting(card):
        steps += [_fielding(card, ratings), _salary(card, ratings), _injury(card, ratings)]
    return Explanation(steps, ratings)


def _potential(card: Card, ratings: Ratings) -> Step:
    removed = number(rolls.intentional_walks(card))
    lines = [f"Without {removed} intentional walks, n = {number(rolls.trips(card))}."]
    if isinstance(card.get("year"), str):
        lines.append("His league is that of each of his seasons, weighted by his playing time.")
    for name, what in (("h", "hit"), ("w", "walk and hit-batsman")):
        his, average = f"{rolls.rate(card, name):.4f}", PUBLISHED["average_pitcher"][name]
        working = f"{CHANCES} x {his} - {average:g}"
        if card["role"] == "pitcher":
            working = f"{average:g} + {CHANCES} x ({his} - {card['basis']['league'][name]:.4f})"
        exact = rolls.exact_potential(card, name)
        lines.append(
            f"His {what} rate is {his}: {working} = {exact:.2f}, or {ratings[name]}{name}."
        )
    return Step("Hits and walks", tuple(lines))


def _results(card: Card, ratings: Ratings) -> Step:
    exact = rolls.exact_hits(card) | {
        "hit_by_pitch": rolls.exact_part(card, "hbp", "w"),
        "strikeout": rolls.exact_part(card, "so"),
    }
    ranges = rolls.dice_ranges(ratings)
    rows = [
        (WORDS[kind], f"{exact[kind]:.2f}" if kind in exact else "", str(n), ranges.get(kind, "-"))
        for kind, n in rolls.result_counts(ratings).items()
    ]
    line = (
        "Each result is figured the same way, against his league's share of it. The hits are then "
        "dealt by largest remainder, and the rolls that are left are fielded."
    )
    return Step("The 36 rolls", (line,), (("result", "figured", "rolls", "dice"), *rows))


def _rank(card: Card, ratings: Ratings) -> Step:
    limits, rules = card["basis"]["ranks"], PARAMETERS["workhorse"]
    innings = number(PARAMETERS["rank"]["steadying_outs"] / 3)
    lines = (
        f"With {innings} average innings added, his ERA is {formula.era_ratio(card):.3f} times "
        f"his league's {card['basis']['league']['era']:.2f}: {ratings['rank']}.",
        f"There an ACE is at most {limits['ace']:.3f}, TOUGH at most {limits['tough']:.3f}, and "
        f"HARD-LUCK at least {limits['hard_luck']:.3f}.",
        f"He made {number(formula.starts(card))} starts of {formula.outs_a_start(card) / 3:.1f} "
        f"innings. A workhorse needs {rules['fewest_starts']} of {rules['outs_a_start'] / 3:g}, "
        f"in half his games or more, so he is {'one' if ratings['workhorse'] else 'not one'}.",
    )
    return Step("Rank", lines)


def _fielding(card: Card, ratings: Ratings) -> Step:
    played = fielding.records(card)
    keys = ("g", "plays", "usual_plays", "errors", "usual_errors")
    head = ("at", "games", "plays", "usual", "errors", "usual", "standing", "points")
    table: list[tuple[str, ...]] = [head]
    for place, points in ratings["fielding"].items():
        record, score = played[place], fielding.standing(place, played[place])
        figures = (number(round(record[key], 1)) if key in record else "-" for key in keys)
        standing = "-" if score is None else f"{score:+.2f}"
        table.append((place, *figures, standing, f"{points} of {fielding.MOST_POINTS[place]}"))
    lines = [
        "His standing is his plays and errors against a usual fielder's, in standard deviations. "
        "0 earns half the points, and each 1 a quarter more.",
        f"A star needs {fielding.RULES['star']:g} at his main position: "
        f"{'he has one' if ratings['star'] else 'he has none'}.",
    ]
    if not ratings["fielding"]:
        return Step("Fielding", ("No position in the field is known for him.",))
    if "versatility" in ratings:
        lines.append(f"Versatility: {ratings['versatility'] or 'none'}.")
    return Step("Fielding", tuple(lines), tuple(table))


def _salary(card: Card, ratings: Ratings) -> Step:
    rules, role = PARAMETERS["salary"], card["role"]
    line = (
        f"He was worth {formula.runs_a_season(card, ratings['fielding']):.1f} runs more than a "
        f"replacement in {PARAMETERS['season']['games']} team games. At "
        f"{rules['runs_a_million'][role]} runs a million, to the nearest {rules['step']:g} and "
        f"from {rules['least']:g} to {formula.top_salary(role):g}: {ratings['salary']:g} million."
    )
    return Step("Salary", (line,))


def _injury(card: Card, ratings: Ratings) -> Step:
    letters = PARAMETERS["injury"]["letters"]
    needs = ", ".join(f"{letter} needs {least:.0%}" for letter, least in letters.items())
    line = (
        f"His work comes to {formula.share_played(card):.1%} of {formula.team_games(card):,.0f} "
        f"team games. {needs}: {ratings['injury']}."
    )
    return Step("Injury letter", (line,))
