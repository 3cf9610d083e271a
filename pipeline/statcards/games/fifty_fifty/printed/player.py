"""The words on a card."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.card import (
    HITS,
    LABELS,
    PERCENT,
    columns_of,
    fielded_instead,
    fielding_grades,
    ratings_on,
)
from statcards.games.fifty_fifty.play.charts import chance_text, range_text, spans
from statcards.games.fifty_fifty.play.lineups import mop_ups
from statcards.names import counted
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues
from statcards.sports.baseball.box_score import (
    club_name,
    handedness,
    joined,
    pitcher_badge,
    stat_head,
    stat_text,
)
from statcards.sports.baseball.card import as_player, is_pooled, positions_of, stints_of
from statcards.sports.baseball.figures import playing_time

FLAGS = {
    "scaled": "Scaled down to fit the dice.",
    "regressed": "Small sample, filled up.",
    "no-sample": "No play to rate: league average.",
    "limited": "Limited, as he is from another era.",
    "no-hand": "Counts as right-handed.",
}
LONGEST_FRONT_NOTE = 130  # in letters
# Most cards have a check on this line, and it is seldom needed: it gets a footnote, not a box.
QUIET = "hit_by_pitch"


class Player(NamedValues):
    @cached_property
    def _left_off(self) -> set[str]:
        teams = () if self.subjects.options.everyone else self.subjects.groups.values()
        cards = ([each.card for each in team] for team in teams)
        return {card["id"] for team in cards for card in mop_ups(team, self.cardset)}

    def of(self, subject: Subject) -> Mapping[str, object]:
        card, cardset = subject.card, self.cardset
        time, is_pool = playing_time(card) if card.get("stats") else None, is_pooled(card)
        tag = badge(card).removesuffix("HP").replace("BAT", "".join(positions_of(card)))
        changed = card.get("overrides") or ()
        house = [self.subjects.game.describe(each["rating"], card).label for each in changed]
        return {
            **{name: text or None for name, text in _rating_texts(card).items()},
            **_check_texts(card),
            "badge": badge(card),
            "limit": None if time is None else f"Limit {time:,} {_unit(card)}",
            "notes": _front_notes(card, house) or None,
            "has_notes": lambda: bool(facts(card, cardset) or full_notes(card, house)),
            "full_notes": lambda: "\n".join(facts(card, cardset) + full_notes(card, house)),
            "brief_notes": lambda: " ".join([*facts(card, cardset), brief_notes(card)]),
            # For the roster.
            "printed": lambda: card["id"] not in self._left_off,
            "pooled": is_pool,
            "tag": "" if is_pool else tag,
            "listed_as": "Pitchers" if is_pool else card["name"],
            "time": time,
        }


def _unit(card: Card) -> str:
    return "BFP" if card["role"] == "pitcher" else "PA"


def _rating_texts(card: Card) -> dict[str, object]:
    ratings, pitches, grades = ratings_on(card), card["role"] == "pitcher", fielding_grades(card)
    # "C-C" would be a riddle.
    fielding = "  ".join(f"{'Catcher' if at == 'C' else at}-{it}" for at, it in grades.items())
    positions = "" if grades or pitches else " ".join(positions_of(card))  # grades name them
    hand = handedness(card, "throws" if pitches else "bats")
    about = joined([hand if "lines" in ratings else hand.upper(), positions])
    pooled = "For any pitcher at bat" if "lines" in ratings else "BATS AS HE THROWS"
    hits = spans({line: ratings.get("hit_roll", {}).get(line, 0) for line in HITS})
    return {
        "about": pooled if is_pooled(card) else about,
        "opponent": _opponent(card),
        "fielding": fielding.removeprefix("P-") if pitches and len(grades) == 1 else fielding,
        "steal": "" if ratings.get("stealing") is None else chance_text(ratings["stealing"]),
        "arm": f"{ratings['arm']:+}".replace("-", "−") if "arm" in ratings else "",
        "hit_roll": {line: range_text(at, 3) for line, at in hits.items() if at},
        **{role: counted(n, "batter") for role, n in ratings.get("endurance", {}).items()},
    }


def _opponent(card: Card) -> str:
    return "batter" if card["role"] == "pitcher" else "pitcher"


def _check_texts(card: Card) -> dict[str, object]:
    """`checks`, or `left_checks` and `right_checks`, by line; and the footnote."""
    columns = [
        {line: n for line, n in (column.get("checks") or {}).items() if n < PERCENT}
        for column in columns_of(card["ratings"]).values()
    ]
    boxed = {line for column in columns for line in column if line != QUIET}
    texts: dict[str, object] = {"hit_by_pitch": _footnote([c.get(QUIET) for c in columns], card)}
    if len(columns) == 1:
        return texts | {"checks": {line: _in_full(line, columns[0][line]) for line in boxed}}
    left, right = ({line: _needs(column.get(line)) for line in boxed} for column in columns)
    return texts | {"left_checks": left, "right_checks": right}


def _needs(check: int | None) -> str:
    if check is None:
        return "always counts"
    return f"needs {chance_text(check)}" if check else "never counts"


def _in_full(line: str, check: int) -> str:
    out = LABELS[fielded_instead(line)]
    return f"{_needs(check)}, or is an {out}" if check else f"is always an {out}"


def _footnote(checks: Sequence[int | None], card: Card) -> str | None:
    if set(checks) == {None}:
        return None
    if len(set(checks)) == 1:
        return f"Hit by pitch on the {_opponent(card)}’s card {_needs(checks[0])}"
    left, right = ("always" if check is None else chance_text(check) for check in checks)
    return f"Hit by pitch counts: {left} vs left, {right} vs right"


def badge(card: Card) -> str:
    if card["role"] == "pitcher":
        return pitcher_badge(card)
    # A P would make a batting card look like a pitching card.
    positions = positions_of(card) or fielding_grades(card)
    return next((at for at in positions if at != "P"), "BAT")


def brief_notes(card: Card) -> str:
    """What was estimated or adjusted, in a few words, and an opposition that was not his own."""
    estimates = card.get("estimates") or {}
    figures = ", ".join(f"{stat_head(key)}\xa0{stat_text(estimates, key)}" for key in estimates)
    notes = [f"Estimated: {figures}."] if figures else []
    notes += [FLAGS[flag] for flag in card.get("flags") or () if flag in FLAGS]
    notes += [note for note in card.get("notes") or () if note.startswith("Rated against")]
    return " ".join(notes)


def _front_notes(card: Card, house: Sequence[str]) -> str:
    if house:
        return f"House rating: {', '.join(house)}. {brief_notes(card)}"
    notes = " ".join(card.get("notes") or ())
    too_long = len(notes) > LONGEST_FRONT_NOTE
    return brief_notes(card) or ("This card has notes in cards.yaml." if too_long else notes)


def full_notes(card: Card, house: Sequence[str]) -> list[str]:
    notes = list(card.get("notes") or filter(None, [brief_notes(card)]))
    for each, label in zip(card.get("overrides") or (), house, strict=True):
        reason = each.get("reason") or ""
        if not reason or not any(reason in note for note in notes):
            notes.append(f"House rating, {label}. {reason}")
    return notes


def facts(card: Card, cardset: CardSet) -> list[str]:
    """Parts of his record that only some cards have."""
    found = []
    stats, pitches = card.get("stats") or {}, card["role"] == "pitcher"
    if pitches and stats.get("doubles") is not None:
        found.append(f"Doubles allowed {stats['doubles']}, triples {stat_text(stats, 'triples')}.")
    if stints := stints_of(card):
        clubs = ((club_name(each.get("team"), cardset), each.get("n") or 0) for each in stints)
        teams = ", ".join(f"{club}\xa0{n}" for club, n in clubs)
        found.append(f"{_unit(card)} by team: {teams}.")
    if pooled := as_player(card).get("pooled"):
        found.append(f"The batting of {pooled} of the team’s pitchers, taken together.")
    return found
