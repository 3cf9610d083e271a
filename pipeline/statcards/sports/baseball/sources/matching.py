"""Which built-in player, if any, a player of the files is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from statcards.sports.baseball.sources.clubs import Clubs
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Known, Register


def match(player: Player, register: Register, clubs: Clubs) -> Known | None:
    """By name, if team, age and figures leave one man; by surname, if the figures are his."""
    if player.ids.keys() & {"player_id", "bbref_id"} and not register.same_year:
        return None
    teams = {clubs.built_in[team] for team in player.teams if team in clubs.built_in}
    fits = {
        known: _fit(player, known, teams, register)
        for known in register.named(player.name)
        if _is_possible(player, known, teams, register)
    }
    best = [known for known, fit in fits.items() if fit == max(fits.values())]
    if not best and register.same_figures:
        best = [
            known
            for known in register.surnamed(player.name)
            if all(map(known.has_figures_of, player.lines))
            and (teams & set(known.teams) or any(line.workload for line in player.lines))
        ]
    return best[0] if len(best) == 1 else None


def _is_possible(player: Player, known: Known, teams: set[str], register: Register) -> bool:
    age, his_age = player.first("age"), age_of(known, register)
    if age and his_age and abs(age - his_age) > 1:
        return False
    if not register.same_year:
        return not any(
            line.workload and not known.stints[line.block.role]
            for line in player.lines
            if line.workload > 30
        )
    return not teams or bool(teams & set(known.teams)) or _same_figures(player, known)


def _fit(player: Player, known: Known, teams: set[str], register: Register) -> tuple[bool, ...]:
    return (
        register.same_year and _same_figures(player, known),
        bool(teams & set(known.teams)),
        all(known.stints[line.block.role] for line in player.lines),
        any(line.is_total for line in player.lines) == (len(known.teams) > 1),
    )[: 4 if register.same_year else 3]


def _same_figures(player: Player, known: Known) -> bool:
    return any(map(known.has_figures_of, player.lines))


def age_of(known: Known, register: Register) -> int | None:
    """His age in the year of the files."""
    age: int | None = known.person["age"]
    if age is None or not any(known.stints.values()):
        return age
    return age + register.year - (register.season.year or register.year)


def drop_shared_matches(players: Sequence[Player], register: Register) -> None:
    """Two players cannot both be one built-in player. One who has his id stays so."""
    claims = Counter(player.known for player in players)
    by_id: set[Known] = set()
    for player in players:
        if player.known and claims[player.known] > 1:
            if player.known not in by_id and any(map(register.with_id, player.lines)):
                by_id.add(player.known)
            else:
                player.known = None
