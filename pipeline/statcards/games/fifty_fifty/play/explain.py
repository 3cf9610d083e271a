"""How one card's ratings for play came about."""

from __future__ import annotations

from collections.abc import Iterator

from statcards.cardset.game import Step
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.play import ratings
from statcards.games.fifty_fifty.play.grades import GRADES, shipped_numbers


def play_steps(card: Card) -> Iterator[Step]:
    if ratings.graded_positions(card):
        yield _fielding(card)
    if card["role"] == "pitcher":
        yield _endurance(card)
    elif "running" in card["basis"]:
        yield _running(card)
        yield _stealing(card)


def _limits(limits: list[float], word: str) -> str:
    graded = (f"{grade} {word} {limit:g}" for grade, limit in zip(GRADES, limits, strict=False))
    return f"{', '.join(graded)}, else {GRADES[-1]}"


def _fielding(card: Card) -> Step:
    rule = shipped_numbers()["fielding"]
    rows = [("position", "chances", "errors", "league's rate", "expected", "ratio", "grade")]
    for position in ratings.graded_positions(card):
        figures = ("–",) * 5
        if record := ratings.fielding_record(card, position):
            chances, errors, rate = record
            ratio = f"{ratings.error_ratio(record):.2f}"
            figures = (f"{chances:g}", f"{errors:g}", f"{rate:.4f}", f"{chances * rate:.1f}", ratio)
        rows.append((position, *figures, ratings.fielding_grade(card, position)))
    lines = (
        f"ratio = (errors + {rule['ballast']}) / (expected errors + {rule['ballast']})",
        f"{_limits(rule['limits'].values(), 'up to')}. With no fielding record, C.",
    )
    return Step("Fielding", lines, tuple(rows))


def _running(card: Card) -> Step:
    rule = shipped_numbers()["running"]
    rows: list[tuple[str, ...]] = [("sign", "his", "expected", "weight", "ballast", "score")]
    for name, sign in ratings.signs_of_speed(card).items():
        figures = (sign.his, round(sign.expected, 1), rule[name]["weight"], rule[name]["ballast"])
        score = f"{ratings.sign_score(name, sign):+.2f}"
        rows.append((name, *(f"{figure:g}" for figure in figures), score))
    lines = (
        "score = weight x ln((his + ballast) / (expected + ballast)); runs leave out home runs.",
        f"{_limits(rule['limits'].values(), 'from')}.",
        f"His scores come to {ratings.speed_score(card):+.2f}: {ratings.running_grade(card)}.",
    )
    return Step("Running", lines, tuple(rows))


def _stealing(card: Card) -> Step:
    rule, league = shipped_numbers()["stealing"], ratings.LeagueRunning(*card["basis"]["running"])
    stolen, caught = card["stats"].get("sb"), card["stats"].get("cs")
    expected, ballast = ratings.expected_success(card), rule["ballast"]
    record = (
        "His steals or his times caught were not recorded, so that rate stands."
        if stolen is None or caught is None
        else f"With his own record: ({stolen} + {ballast} x {expected:.3f}) / "
        f"({stolen} + {caught} + {ballast})."
    )
    lines = (
        f"His league was safe at {league.success:.3f}; "
        f"one who ran as often as he did is expected to be safe at {expected:.3f}.",
        record,
        f"Held between {rule['lowest']} and {rule['highest']}, "
        f"he is safe {ratings.stealing(card)} times in 100.",
    )
    return Step("Stealing", lines)


def _endurance(card: Card) -> Step:
    rule, batters, outings = (
        shipped_numbers()["endurance"],
        ratings.endurance(card),
        ratings.outings(card),
    )
    if not outings:
        usual = " and ".join(f"{count} as a {role}" for role, count in batters.items())
        return Step("Endurance", (f"His games were not recorded, so he has the usual {usual}.",))
    lines = (
        f"His batters are shared out with a relief outing as {rule['relief_length']:g} of a start.",
        f"A starter lasts his average + {rule['starter']} + {rule['finisher']} x the share of "
        f"starts he completed; a reliever, his average + {rule['reliever']}.",
    )
    rows = (
        (role, str(games), f"{average:.1f}", str(batters[role]))
        for role, (games, average) in outings.items()
    )
    return Step("Endurance", lines, (("as", "games", "average batters", "endurance"), *rows))
