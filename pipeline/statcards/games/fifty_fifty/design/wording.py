"""The words on a card."""

from __future__ import annotations

from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_design import (
    club_name,
    handedness,
    joined,
    pitcher_badge,
    stat_head,
    stat_text,
)
from statcards.games.fifty_fifty.card import ratings_on
from statcards.games.fifty_fifty.lines import ABBREVIATIONS, COLUMNS, FIELDED, LABELS
from statcards.games.fifty_fifty.play.charts import chance_text, fielding_grades
from statcards.names import counted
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
_RATES = {
    "batter": {"avg": "avg", "obp": "obp", "slg": "slg"},
    "pitcher": {"wl": "w-l", "era": "era", "whip": "whip", "so9": "so/9", "ip": "outs"},
}


def real_figures(card: Card, cardset: CardSet) -> dict[str, object]:
    """His record as it was read: an estimate must not pass for a real figure."""
    if card.get("role") not in _RATES:  # another game's recipe may have a name such as `real.x`
        return {}
    stats, innings = card.get("stats") or {}, cardset.settings.get("innings", 9)
    rates = {name: stat_text(stats, key, innings) for name, key in _RATES[card["role"]].items()}
    return {**stats, **rates, "innings": innings}


def player_texts(card: Card, cardset: CardSet) -> dict[str, str | None]:
    if not card["ratings"].keys() & {"lines", *COLUMNS} or card.get("role") not in _RATES:
        return {}
    ratings, pitches = ratings_on(card), card["role"] == "pitcher"
    grades, time = fielding_grades(card), playing_time(card) if card.get("stats") else 0
    fielding = "  ".join(f"{at}-{grade}" for at, grade in grades.items())
    # Fielding grades name his positions already.
    positions = "" if grades or pitches else " ".join(positions_of(card))
    hand = handedness(card, "throws" if pitches else "bats")
    about = joined([hand if "lines" in ratings else hand.upper(), positions])
    pooled = "For any pitcher at bat" if "lines" in ratings else "BATS AS HE THROWS"
    texts = {
        "badge": badge(card),
        "about": pooled if is_pooled(card) else about,
        "limit": f"Limit {time:,} {'BFP' if pitches else 'PA'}" if card.get("stats") else "",
        "fielding": fielding.removeprefix("P-") if pitches and len(grades) == 1 else fielding,
        "steal": chance_text(ratings["stealing"]) if "stealing" in ratings else "",
        "arm": f"{ratings['arm']:+}".replace("-", "−") if "arm" in ratings else "",
        "hit_roll": "yes" if "hit_roll" in ratings else "",
        "has_notes": "yes" if facts(card, cardset) or full_notes(card) else "",
        "notes": _front_notes(card),
        **{role: counted(n, "batter") for role, n in ratings.get("endurance", {}).items()},
    }
    return {name: text or None for name, text in texts.items()}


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


def _front_notes(card: Card) -> str:
    if house := ", ".join(_rating_name(each["rating"]) for each in card.get("overrides") or ()):
        return f"House rating: {house}. {brief_notes(card)}"
    notes = " ".join(card.get("notes") or ())
    too_long = len(notes) > LONGEST_FRONT_NOTE
    return brief_notes(card) or ("This card has notes in cards.yaml." if too_long else notes)


def full_notes(card: Card) -> list[str]:
    notes = list(card.get("notes") or filter(None, [brief_notes(card)]))
    for each in card.get("overrides") or ():
        reason = each.get("reason") or ""
        if not reason or not any(reason in note for note in notes):
            notes.append(f"House rating, {_rating_name(each['rating'])}. {reason}")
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
        found.append(f"{'BFP' if pitches else 'PA'} by team: {teams}.")
    if pooled := as_player(card).get("pooled"):
        found.append(f"The batting of {pooled} of the team’s pitchers, taken together.")
    return found


def _rating_name(rating: str) -> str:
    kind, _, part = rating.partition(".")
    if kind in COLUMNS:
        return f"{_rating_name(part)} {COLUMNS[kind]}"
    part = LABELS[part] if part in FIELDED else ABBREVIATIONS.get(part, part)
    if kind == "lines":
        return part
    return f"{part} {'check' if kind == 'checks' else kind.replace('_', ' ')}".strip()
