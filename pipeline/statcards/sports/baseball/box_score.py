"""A player's particulars and figures, in the words of a box score."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal

from statcards.cardset.model import Card, CardSet
from statcards.formats import NOT_RECORDED, year_text
from statcards.names import fold, part_of, words
from statcards.sports.baseball.card import hand_of, positions_of, stints_of

# What a layout may print as `{box.avg}` and so on, with each one's key for `stat_text`.
BOX_SCORE = {key: key for key in ("avg", "obp", "slg", "era", "whip")}
BOX_SCORE |= {"so9": "so/9", "wl": "w-l", "ip": "outs"}

_HEADS = {"doubles": "2B", "triples": "3B", "outs": "IP"}
_SIDES = {"L": "left", "R": "right", "B": "both"}


def box_score(card: Card, cardset: CardSet) -> dict[str, Callable[[], str | None]]:
    """For each word or figure of a box score, how to get it. Estimates stand in for gaps."""
    pitches = card.get("role") == "pitcher"

    def figure(key: str) -> str | None:
        figures = {**card.get("stats", {}), **card.get("estimates", {})}
        text = stat_text(figures, key, cardset.settings.get("innings", 9))
        if key == "outs" and text.isdigit():
            text += ".0"  # so that a column of them lines up
        return None if text == NOT_RECORDED else text

    def position() -> str | None:
        return (
            pitcher_badge(card)
            if pitches
            else min(positions_of(card), key="P".__eq__, default=None)
        )

    return {
        **{name: partial(figure, key) for name, key in BOX_SCORE.items()},
        "team": lambda: _team_line(card, cardset),
        "club": lambda: real_club(card, cardset) or None,
        "standing": lambda: _standing(card, cardset) or None,
        "hand": lambda: handedness(card, "throws" if pitches else "bats") or None,
        "position": position,
        "positions": lambda: " ".join(positions_of(card)[:2]) or None,
        "estimated": lambda: ", ".join(map(stat_head, card.get("estimates", ()))) or None,
    }


def _standing(card: Card, cardset: CardSet) -> str:
    """Of his team, such as "1976 NL · 102–60"."""
    year = year_text(cardset.context.get("year"))
    if cardset.settings.get("career"):
        return joined([year, "Peak seasons" if cardset.settings.get("peak") else "Careers"])
    team = cardset.context.get("teams", {}).get(card.get("team"), {})
    won, lost = team.get("w"), team.get("l")
    record = None if None in (won, lost) else f"{won}–{lost}"
    return joined([f"{year} {team.get('league') or ''}".strip(), record])


def club_name(code: str | None, cardset: CardSet) -> str:
    """Its code, in a set that does not have its name."""
    clubs, teams = (part_of(cardset.context, key) for key in ("clubs", "teams"))
    return str(clubs.get(code or "") or part_of(teams, code or "").get("name") or code or "?")


def real_club(card: Card, cardset: CardSet) -> str:
    """The last club of a player who is filed under a team that he never played for; else ""."""
    codes = [each["team"] for each in stints_of(card) if each["team"]]
    if not codes or cardset.settings.get("career"):
        return ""
    filed, names = club_name(card.get("team"), cardset), [club_name(c, cardset) for c in codes]
    # A merged set puts the year in its teams' names and codes.
    is_own = card.get("team") in codes or set(words(card.get("team", ""))) & set(map(fold, codes))
    return "" if is_own or any(map(filed.endswith, names)) else names[-1]


def _team_line(card: Card, cardset: CardSet) -> str:
    """Such as "1976 St. Louis Cardinals", or "Sharks · 1976 St. Louis Cardinals" if drafted."""
    filed, year = club_name(card.get("team"), cardset), year_text(card.get("year"))
    if club := real_club(card, cardset):
        return joined([filed, f"{year} {club}".strip()])
    return filed if filed.startswith(year) else f"{year} {filed}"


def handedness(card: Card, verb: Literal["bats", "throws"]) -> str:
    """Such as "Bats left". Empty if it is not known."""
    side = _SIDES.get(str(hand_of(card, verb)))
    return f"{verb.capitalize()} {side}" if side else ""


def pitcher_badge(card: Card) -> str:
    return {"L": "LHP", "R": "RHP"}.get(hand_of(card, "throws") or "", "P")


def joined(parts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, parts))


def stat_head(key: str) -> str:
    return _HEADS.get(key, key.upper())


def stat_text(stats: Mapping[str, Any], key: str, innings: int = 9) -> str:
    """A count, or one of avg, obp, slg, era, whip, so/9 and w-l, as a box score prints it."""
    needs, write = _DERIVED.get(key) or ((key,), lambda counts: str(counts[key]))
    counts = {"innings": innings}
    for name in (*needs, "hbp", "sf"):
        if isinstance(value := stats.get(name), (int, float)):
            counts[name] = int(value)
        elif name in needs:
            return NOT_RECORDED
        else:
            counts[name] = 0
    return write(counts)


def average_text(part: int, whole: int) -> str:
    """Such as ".331" or "1.000"."""
    return _ratio_text(part, whole, 3).removeprefix("0")


def _ratio_text(part: int, whole: int, places: int) -> str:
    if whole <= 0:
        return NOT_RECORDED
    units, decimals = divmod((2 * part * 10**places + whole) // (2 * whole), 10**places)
    return f"{units}.{decimals:0{places}}"


def _on_base_text(counts: Mapping[str, int]) -> str:
    free_passes = counts["bb"] + counts["hbp"]
    return average_text(counts["h"] + free_passes, counts["ab"] + free_passes + counts["sf"])


def _slugging_text(counts: Mapping[str, int]) -> str:
    bases = counts["h"] + counts["doubles"] + 2 * counts["triples"] + 3 * counts["hr"]
    return average_text(bases, counts["ab"])


# Each figure that is not a plain count: the counts that it cannot do without, and its text.
_DERIVED: dict[str, tuple[tuple[str, ...], Callable[[Mapping[str, int]], str]]] = {
    "avg": (("h", "ab"), lambda n: average_text(n["h"], n["ab"])),
    "obp": (("h", "ab", "bb"), _on_base_text),
    "slg": (("h", "ab", "doubles", "triples", "hr"), _slugging_text),
    "era": (("er", "outs"), lambda n: _ratio_text(3 * n["innings"] * n["er"], n["outs"], 2)),
    "whip": (("h", "bb", "outs"), lambda n: _ratio_text(3 * (n["h"] + n["bb"]), n["outs"], 2)),
    "so/9": (("so", "outs"), lambda n: _ratio_text(3 * n["innings"] * n["so"], n["outs"], 1)),
    "w-l": (("w", "l"), lambda n: f"{n['w']}–{n['l']}"),
    # Thirds follow the point: 622 outs are "207.1".
    "outs": (("outs",), lambda n: f"{n['outs'] // 3}.{n['outs'] % 3}".removesuffix(".0")),
}
