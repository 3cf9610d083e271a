"""Who plays where and bats when. The roster cards and the automatic manager both ask here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.card import (
    FIELD,
    OUTFIELD,
    fielded_as,
    fielding_grades,
    ratings_on,
)
from statcards.rounding import clamp
from statcards.sports.baseball.card import is_pooled, positions_of
from statcards.sports.baseball.figures import figure, playing_time

BATTING_ORDER = 9
TOP_OF_THE_ORDER, TABLE_SETTERS = 5, 2
# He is a natural choice at a position where he played this share of his games.
USUAL_SHARE = 0.15
# He belongs at one where he played this share.
HOME_SHARE = 2 / 3
# A reserve with this share of a starter's playing time may start instead, to free his position.
NEAR_EQUAL_SHARE = 0.75
# Outs added to a batter's record, so that a few lucky trips do not put him at the top.
BALLAST = 30
MIDDLE_OF_THE_ORDER = 4.0  # plate appearances a game
LONGEST_ROTATION = 5
ROTATION_SHARE = 0.75  # a rotation is as many pitchers as made this share of the starts
# At school the shortstop is a real pitcher too: he faces more batters or a larger share.
MOP_UP_BATTERS, MOP_UP_SHARE = 60, 0.02
_COUNTED = ("h", "doubles", "triples", "hr", "bb", "hbp", "sb")


@dataclass(eq=False)
class Candidate:
    """A batter, as one who makes out a line-up sees him."""

    card: Card

    def __post_init__(self) -> None:
        card = self.card
        listed = list(fielding_grades(card))
        games = card.get("basis", {}).get("games", {})
        least = USUAL_SHARE * sum(games.values())
        usual = [at for at in listed if games.get(at, least) >= least]
        usual = ["DH", *usual] if positions_of(card)[:1] == ["DH"] else [*usual, "DH"]
        self.home = next((at for at in games if games[at] > HOME_SHARE * sum(games.values())), "")
        fields = map(fielded_as, listed)
        # Where he usually played, and everywhere that he can.
        self.choices = (_spelled_out(usual), _spelled_out([*usual, *listed, *fields]))
        counts = {k: figure(card, k) or 0 for k in _COUNTED}
        trips = playing_time(card) + BALLAST
        on_base = (counts["h"] + counts["bb"] + counts["hbp"]) / trips
        power = (counts["doubles"] + 2 * counts["triples"] + 3 * counts["hr"]) / trips
        # Many trips a game show that he really batted high in the order.
        a_game = playing_time(card) / (card["stats"].get("g") or trips)
        batted_high = clamp(a_game - MIDDLE_OF_THE_ORDER, 0, 0.6) / 2
        self.worth: float = 2.5 * on_base + power + counts["sb"] / trips + batted_high
        self.setting_up: float = on_base - power + 2 * counts["sb"] / trips


def _spelled_out(positions: Iterable[str]) -> tuple[str, ...]:
    each = (spot for at in positions for spot in (OUTFIELD if at == "OF" else (at,)))
    return tuple(dict.fromkeys(each))


C = TypeVar("C", bound=Candidate)


def fill_positions(
    candidates: Sequence[C], positions: Sequence[str], favoured: int | None = None
) -> dict[str, C]:
    """Give places to the earliest candidates that can be fitted in, moving others over for them.

    The first `favoured` are tried at their usual positions, then everyone at any that he played.
    """
    placed: dict[str, C] = {}
    for reach, men in enumerate((candidates[:favoured], candidates)):
        for man in men:
            if len(placed) == len(positions):
                return placed
            if man not in placed.values():
                _fit(man, placed, set(positions), reach)
    spare = (man for man in candidates if man not in placed.values())
    return placed | dict(zip((at for at in positions if at not in placed), spare, strict=False))


def _fit(man: C, placed: dict[str, C], untried: set[str], reach: int) -> bool:
    choices = [at for at in man.choices[reach] if at in untried]
    for at in choices:
        if at not in placed:
            placed[at] = man
            return True
    untried.difference_update(choices)
    for at in choices:
        if _fit(placed[at], placed, untried, reach):
            placed[at] = man
            return True
    return False


def batting_order(men: Iterable[C]) -> list[C]:
    """The best five bat first, led by the two who get on base and run rather than slug."""
    ranked = sorted(men, key=lambda man: -man.worth)
    setters = sorted(ranked[:TOP_OF_THE_ORDER], key=lambda man: -man.setting_up)[:TABLE_SETTERS]
    return [*setters, *(man for man in ranked if man not in setters)]


def person(card: Card) -> str:
    """What a player's batting and pitching cards have in common."""
    before, role, _ = card["id"].rpartition(f"-{card['role']}")
    return str(before if role else card["name"])


def bats_as_pitcher(card: Card) -> bool:
    return is_pooled(card) or positions_of(card) == ["P"]


def starts(card: Card) -> int:
    """Where they were not recorded, all the games of one who is rated only as a starter."""
    stats, is_starter = card["stats"], "reliever" not in ratings_on(card).get("endurance", ())
    return int(stats.get("g") or 0) * is_starter if stats.get("gs") is None else int(stats["gs"])


def suggestions(cards: Sequence[Card], designated_hitter: bool) -> dict[str, Any]:
    """One team's `lineup` and `rotation`. Either is left out if the team lacks the players."""
    by_time = sorted(cards, key=lambda card: (-playing_time(card), card["id"]))
    rotation = _rotation([card for card in by_time if card["role"] == "pitcher"])
    batters = [card for card in by_time if card["role"] == "batter"]
    suggested = {
        "lineup": _lineup(batters, rotation, designated_hitter),
        "rotation": [{"id": card["id"], "name": card["name"]} for card in rotation],
    }
    return {key: entries for key, entries in suggested.items() if entries}


def _rotation(pitchers: list[Card]) -> list[Card]:
    starters = sorted(filter(starts, pitchers), key=lambda card: -starts(card))
    wanted = ROTATION_SHARE * sum(map(starts, starters))
    rotation: list[Card] = []
    for card in starters[:LONGEST_ROTATION]:
        if sum(map(starts, rotation)) < wanted or starts(card) * 2 > starts(starters[0]):
            rotation.append(card)
    return rotation or pitchers[: LONGEST_ROTATION - 1]


def _lineup(batters: list[Card], rotation: list[Card], dh: bool) -> list[dict[str, str]]:
    aces_own = [card for card in batters for ace in rotation[:1] if person(card) == person(ace)]
    pitchers_batting = aces_own + [card for card in batters if bats_as_pitcher(card)]
    men = [Candidate(card) for card in batters if not bats_as_pitcher(card)]
    # A team whose pitchers have no card to bat from needs a ninth batter.
    dh = (dh or not pitchers_batting) and len(men) >= BATTING_ORDER
    men = [man for man in men if dh or man.card not in aces_own]
    placed = fill_positions(men, (*FIELD, "DH") if dh else FIELD)
    if len(placed) < len(FIELD):
        return []
    _send_home(placed, men)
    position_of = {man: at for at, man in placed.items()}
    lineup = [
        {"id": man.card["id"], "name": man.card["name"], "position": position_of[man]}
        for man in batting_order(position_of)
    ]
    last = (rotation if dh else pitchers_batting or rotation)[:1]
    return lineup + [{"id": card["id"], "name": "The pitcher", "position": "P"} for card in last]


def _send_home(placed: dict[str, Candidate], men: Sequence[Candidate]) -> None:
    """Put a regular back where he belongs, if he left it only for a slightly busier man."""
    for at in FIELD:
        man = placed[at]
        rival = placed.get(man.home, man)
        reserve = next((m for m in men if m.choices[0][0] == at and m not in placed.values()), None)
        if reserve is None or playing_time(rival.card) >= playing_time(man.card):
            continue
        if playing_time(reserve.card) >= NEAR_EQUAL_SHARE * playing_time(rival.card):
            placed[man.home], placed[at] = man, reserve


def mop_ups(team: Sequence[Card], cardset: CardSet) -> list[Card]:
    """The pitching cards of position players who hardly pitched, unless asked for by name."""
    batters = (card for card in team if card["role"] == "batter" and not bats_as_pitcher(card))
    fielders = {person(card) for card in batters if (positions_of(card) or "P")[0] != "P"}
    pitchers = [card for card in team if card["role"] == "pitcher" and card["stats"]]
    most = min(MOP_UP_BATTERS, MOP_UP_SHARE * sum(map(playing_time, pitchers)))
    found = [card for card in pitchers if person(card) in fielders and playing_time(card) < most]
    return [] if "player" in cardset.selection else found
