"""How one card's ratings came about."""

from __future__ import annotations

from statcards.cardset.game import Explanation, Step
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball import figure
from statcards.games.baseball_design import stat_text
from statcards.games.baseball_steps import number, record_step, require
from statcards.games.calcu_ball import formula
from statcards.games.calcu_ball.wording import defense_reason
from statcards.sports.baseball.model import UNASSIGNED

NEIGHBOURS = 3


def explain(card: Card, cardset: CardSet) -> Explanation:
    is_batter = card["role"] == "batter"
    needed = ("ab", "h") if is_batter else ("outs", "er")
    require(card, card["stats"] | card.get("estimates", {}), needed)
    ratings = formula.ratings(card)
    if is_batter:
        steps = [record_step(card, ("g", *needed, "hr", "sb")), _batting(card)]
        if card["team"] != UNASSIGNED:
            steps.append(_teammates(card, ratings["batting"], cardset))
        steps += [_graded(card, rating, ratings[rating]) for rating in formula.GRADED]
    else:
        steps = [record_step(card, needed), _pitching(card, ratings["pitching"])]
    team = cardset.context.get("teams", {}).get(card["team"], {})
    if "defense" in team:
        line = f"{team['name']}: {team['defense']}, where 1 is best. {defense_reason(team)}"
        steps.append(Step("Team defense", (line,)))
    return Explanation(steps, ratings)


def _batting(card: Card) -> Step:
    points = formula.points(card)
    line = (
        f"His average is {points} points. {points} / {formula.POINTS_A_RATING} = "
        f"{points / formula.POINTS_A_RATING:g}, which rounds to {formula.published_batting(card)}."
    )
    return Step("Batting", (line if formula.average(card) is not None else "No at-bats: 0.",))


def _teammates(card: Card, rating: int, cardset: CardSet) -> Step:
    published = formula.published_batting(card)
    lines = (
        "No two teammates may have the same rating. The team keeps its order and is moved as "
        "little as it can be, counting each man by his at-bats.",
        f"He keeps {rating}." if rating == published else f"He moves from {published} to {rating}.",
    )
    near = [
        each
        for each in cardset.cards
        if (each["team"], each["role"]) == (card["team"], "batter")
        and abs(each["ratings"]["batting"] - rating) <= NEIGHBOURS
    ]
    rows = [
        (
            each["name"],
            *(stat_text(each["stats"], key) for key in ("ab", "avg")),
            str(formula.published_batting(each)),
            str(each["ratings"]["batting"]),
        )
        for each in sorted(near, key=lambda each: -each["ratings"]["batting"])
    ]
    table = (("", "AB", "AVG", "by formula", "on the sheet"), *rows) if len(rows) > 1 else ()
    return Step("Among his teammates", lines, table)


def _graded(card: Card, rating: str, grade: str | None) -> Step:
    name = formula.GRADED[rating][1]
    if (total := figure(card, name)) is None:
        return Step(rating.capitalize(), (f"{name.upper()} not recorded: unrated.",))
    count = formula.in_a_season(card, name)
    lines = [f"Whole tens in {number(float(count))} {name.upper()}: {count // 10}."]
    if count != total:
        games = f"{card['basis']['games']:,} games are {number(float(count))}"
        lines.insert(0, f"{total:,} {name.upper()} in {games} in {formula.SEASON_GAMES}.")
    lines.append(f"Less 1 is {count // 10 - 1}: {grade or 'unrated'}.")
    return Step(rating.capitalize(), (" ".join(lines),))


def _pitching(card: Card, rating: int) -> Step:
    if (era := formula.era(card)) is None:
        return Step("Pitching", ("No outs, and so no ERA: 0.",))
    line = f"His ERA is {float(era):.2f}. {formula.BEST_PITCHING} - round({float(10 * era):g})"
    return Step("Pitching", (f"{line} = {rating}." if rating else f"{line} is held at 0.",))
