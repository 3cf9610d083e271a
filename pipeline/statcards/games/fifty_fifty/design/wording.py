"""The words on a card."""

from __future__ import annotations

from statcards.cardset.model import Card
from statcards.games.baseball_design import (
    handedness,
    joined,
    pitcher_badge,
    real_usage,
    stat_head,
    stat_text,
)
from statcards.games.fifty_fifty.lines import ABBREVIATIONS, fielded_instead

FLAGS = {"scaled": "Scaled to fit.", "regressed": "Regressed.", "no-sample": "No sample."}


def is_pitcher(card: Card) -> bool:
    return card.get("role") == "pitcher"


def positions_of(card: Card) -> list[str]:
    return [str(each) for each in card.get("positions") or card["ratings"].get("fielding") or ()]


def badge(card: Card) -> str:
    if is_pitcher(card):
        return pitcher_badge(card)
    # A P would make a batting card look like a pitching card.
    return next((at for at in positions_of(card) if at != "P"), "BAT")


def particulars(card: Card) -> str:
    if is_pitcher(card):
        return handedness(card, "throws")
    if card.get("pooled"):
        return "For any pitcher at bat"
    # Fielding grades name his positions already.
    positions = [] if card["ratings"].get("fielding") else positions_of(card)
    return joined([handedness(card, "bats"), " ".join(positions)])


def usage_limit(card: Card) -> str:
    usage = real_usage(card)
    return "" if usage is None else f"Limit {usage:,} {'BFP' if is_pitcher(card) else 'PA'}"


def range_text(dice: tuple[int, int] | None) -> str:
    if dice is None:
        return ""
    first, last = dice
    return f"{first:03}" if first == last else f"{first:03}–{last:03}"


def chance_text(in_a_hundred: int) -> str:
    """The rolls of two ten-sided dice that succeed."""
    if in_a_hundred <= 0:
        return "never"
    return "00" if in_a_hundred == 1 else f"00–{int(in_a_hundred) - 1:02}"


def check_text(line: str, check: int) -> str:
    """What becomes of this result when it comes off the opponent's card."""
    fielded = ABBREVIATIONS[fielded_instead(line)]
    return f"no roll: {fielded}" if check <= 0 else f"{chance_text(check)}, else {fielded}"


def brief_notes(card: Card) -> str:
    """What was estimated or adjusted, in a few words."""
    estimates = card.get("estimates") or {}
    figures = ", ".join(f"{stat_head(key)}\xa0{stat_text(estimates, key)}" for key in estimates)
    notes = [f"Estimated: {figures}."] if figures else []
    notes += [FLAGS[flag] for flag in card.get("flags") or () if flag in FLAGS]
    return " ".join(notes)


def house_ratings(card: Card) -> str:
    """The ratings that were set by hand, such as "HR, SS fielding"."""
    return ", ".join(rating_name(each["rating"]) for each in card.get("overrides") or ())


def rating_name(rating: str) -> str:
    kind, _, part = rating.partition(".")
    part = ABBREVIATIONS.get(part, part)
    if kind == "lines":
        return part
    return f"{part} {'check' if kind == 'checks' else kind.replace('_', ' ')}".strip()
