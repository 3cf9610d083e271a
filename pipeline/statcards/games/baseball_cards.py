"""What every baseball game's cards have in common, as diffs and house ratings need to know it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from statcards.cardset.game import Fault, Game, Group, Person
from statcards.cardset.model import Card, CardSet
from statcards.sports.baseball.team_codes import team_aliases

_LAHMAN_ID = re.compile(r"[a-z'._]{3,7}\d\d")
_FIGURE_NAMES = {"doubles": "2B", "triples": "3B", "outs": "outs", "w": "wins", "l": "losses"}
# Counts that cannot come to more than another.
_PARTS_AND_WHOLES = (
    (("h",), "ab"),
    (("h", "so"), "ab"),
    (("doubles", "triples", "hr"), "h"),
    (("ab",), "pa"),
    (("ibb",), "bb"),
    (("h", "bb", "so"), "bfp"),
)


class BaseballCards(Game):
    """List it first among a game's bases."""

    group_noun = "team"
    identity_keys = frozenset(
        {"role", "team", "league", "stints", "year", "age", "bats", "throws", "pooled"}
    )
    filing_keys = ("team", "league", "stints")
    shorthand = MappingProxyType(
        {"1b": "single", "2b": "double", "3b": "triple", "hr": "homerun", "homer": "homerun"}
        | {"bb": "walk", "hbp": "hitbypitch", "k": "strikeout", "so": "strikeout"}
        | {"ifc": "infieldchance", "ofc": "outfieldchance"}
    )

    def group(self, card: Card, cardset: CardSet) -> Group:
        team = cardset.context.get("teams", {}).get(card["team"], {})
        return Group(card["team"], team.get("name", card["team"]), team_aliases(team))

    def person(self, card: Card) -> Person:
        year, age = card.get("year"), card.get("age")
        own_id = super().person(card).id
        # A switch hitter in one source may be listed with one hand in another.
        hands = {"bats": card.get("bats") != "B" and card.get("bats"), "throws": card.get("throws")}
        return Person(
            own_id,
            has_public_id=bool(_LAHMAN_ID.fullmatch(own_id)),
            is_pooled="pooled" in card,
            season=year,
            born=year - age if isinstance(year, int) and isinstance(age, int) else None,
            hands={skill: hand for skill, hand in hands.items() if hand},
            groups=tuple(stint["team"] for stint in card.get("stints", ()) if stint["team"]),
        )

    def playing_time(self, card: Card) -> tuple[float, str] | None:
        figures = {**card.get("stats", {}), **card.get("estimates", {})}
        time = figures.get("bfp") or figures.get("pa")
        unit = "batters faced" if card.get("role") == "pitcher" else "PA"
        return None if time is None else (time, unit)

    def figure_name(self, key: str) -> str:
        return _FIGURE_NAMES.get(key) or super().figure_name(key)

    def impossible_stats(self, card: Card) -> Iterable[Fault]:
        """The record itself has a few impossible rows, and their cards use estimates instead."""
        stats, estimates = card.get("stats", {}), card.get("estimates", {})
        for parts, whole in _PARTS_AND_WHOLES:
            total, most = sum(stats.get(part) or 0 for part in parts), stats.get(whole)
            if most is not None and total > most and not estimates.keys() & {*parts, whole}:
                named = " + ".join(map(self.figure_name, parts))
                message = f"{named} is {total}, more than {self.figure_name(whole)} ({most})."
                return [Fault(("stats", parts[0]), "impossible-count", message, "Correct one.")]
        return ()

    def own_basis(self, card: Card) -> dict[str, Any]:
        """Plays and errors, which `basis.fielding` keeps, listed or named, beside the league's."""
        return {
            "fielding": {
                position: record[:2]
                if isinstance(record, list)
                else [record.get("plays"), record.get("errors")]
                for position, record in card.get("basis", {}).get("fielding", {}).items()
            }
        }

    def mixed_context(self, held: CardSet, old: CardSet) -> Mapping[str, Any]:
        # Cards of several editions were not solved against each other, so they are no whole league.
        context = {key: value for key, value in held.context.items() if key != "league_cards"}
        used = {card.get("team") for card in held.cards}
        kept = {code: team for code, team in old.context.get("teams", {}).items() if code in used}
        return context | {"teams": kept | context.get("teams", {})} if kept else context
