"""A player: the lines that are his in every file, his id, and his match in the built-in season."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from statcards.names import fold, sharing, slug, some
from statcards.problems import Report
from statcards.read import identity
from statcards.sports.baseball.model import Role
from statcards.sports.baseball.sources.register import Known, Register
from statcards.sports.baseball.sources.statline import StatLine

# A pitcher may bat this little, or a fielder pitch, in one year and not in the next.
_FEW_TRIPS = 30


@dataclass(eq=False)
class Player(identity.Player[StatLine]):
    known: Known | None = None
    id: str = ""
    # His lines without totals or repeats, in the order played, for each side that he has.
    stints: dict[Role, list[StatLine]] = field(default_factory=dict)

    @property
    def all_stints(self) -> list[StatLine]:
        return [line for lines in self.stints.values() for line in lines]


def identify(lines: Sequence[StatLine], register: Register, report: Report) -> list[Player]:
    """Go by ids, then totals, then the built-in season, then team, age and position."""
    players = list(map(Player, identity.gathered(lines, report)))
    for player in players:
        if player.lines[0].ids:
            player.known = next(filter(None, map(register.with_id, player.lines)), None)
        if register.is_real and register.same_year:
            player.known = player.known or match(player, register)
    remedy = "Give a row for each player and team, or add an Opponent column to add them up."
    players, doubts = identity.settled(_by_match(players), remedy, True, report)
    for one, other in doubts:
        message = (
            f"It is not clear whether this is the same {one.name} as in {one.place}. "
            "They are treated as two players."
        )
        remedy = "To settle it, add an ID column, or a traded player's total with the team TOT."
        report.warn(other.record.problem("name", "namesakes", message, remedy))
    for player in players if register.is_real else ():
        player.known = player.known or match(player, register)
    drop_shared_matches(players, register)
    _remark_namesakes(players, report)
    return with_ids(players)


def _by_match(players: Sequence[Player]) -> list[Player]:
    merged, known = set(), [player for player in players if player.known]
    for first, *others in sharing(known, [player.known for player in known]):
        for other in others:
            if identity.may_be_one(first, other):
                first.lines += other.lines
                merged.add(other)
    return [player for player in players if player not in merged]


def _remark_namesakes(players: Sequence[Player], report: Report) -> None:
    without_ids = [player for player in players if not player.ids]
    shared = [
        f"{namesakes[0].name} ({', '.join(min(p.teams, default='no team') for p in namesakes)})"
        for namesakes in sharing(without_ids, [fold(p.name) or p.name for p in without_ids])
    ]
    if shared:
        report.remark(f"Different players with the same name: {some(sorted(shared), 12)}.")


def with_ids(players: Sequence[Player]) -> list[Player]:
    """Lahman's id, else the site's, else the name, with the team where names are shared."""
    for player in players:
        player.id = _plain_id(player)
    taken = {player.id for player in players}
    for namesakes in sharing(players, [player.id for player in players]):
        numbers: Counter[str] = Counter()
        for player in sorted(namesakes, key=lambda each: [line.figures for line in each.lines]):
            if player.known is None:
                stem = player.id = f"{player.id}-{slug(min(player.teams, default=''))}".rstrip("-")
                while player.id in taken:
                    numbers[stem] += 1
                    player.id = f"{stem}-{numbers[stem] + 1}"
                taken.add(player.id)
    return sorted(players, key=lambda player: player.id)


def _plain_id(player: Player) -> str:
    if player.known:
        return str(player.known.person["player"])
    if not (ids := player.ids):
        return slug(player.name) or "player"
    if own := ids.get("_id player") or ids.get("_id site") or ids.get("_id"):
        return own if own.isascii() and own.isalnum() else slug(own) or "player"
    number = next((value for scheme, value in ids.items() if scheme.startswith("number ")), "")
    return slug(f"{player.name} {number}") or "player"


def match(player: Player, register: Register) -> Known | None:
    """By name, if team, age and figures leave one man; by surname, if the figures are his."""
    if player.ids.keys() & {"_id player", "_id site"} and not register.same_year:
        return None
    teams = {register.built_in[team] for team in player.teams if team in register.built_in}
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
    age, his_age = player.first("age"), register.age_of(known)
    if age and his_age and abs(age - his_age) > 1:
        return False
    if not register.same_year:
        return all(known.stints[line.role] for line in player.lines if line.workload > _FEW_TRIPS)
    return not teams or bool(teams & set(known.teams)) or _same_figures(player, known)


def _fit(player: Player, known: Known, teams: set[str], register: Register) -> tuple[bool, ...]:
    return (
        register.same_year and _same_figures(player, known),
        bool(teams & set(known.teams)),
        all(known.stints[line.role] for line in player.lines),
        any(line.is_total for line in player.lines) == (len(known.teams) > 1),
    )[: 4 if register.same_year else 3]


def _same_figures(player: Player, known: Known) -> bool:
    return any(map(known.has_figures_of, player.lines))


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
