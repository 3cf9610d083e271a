"""The season's frames. What the files say comes first, and then what is built in."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from statcards.sports.baseball import lahman, model
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import HAND, Role, Season
from statcards.sports.baseball.sources.clubs import Clubs
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Register, Row
from statcards.sports.baseball.sources.statline import StatLine, sum_of

_LASTING_OF_A_TEAM = ("league", "name", "franchise", "bbref_code")
_PUTOUTS = ("infield_putouts", "outfield_putouts")


def _frame(rows: Iterable[Row], columns: model.Columns) -> pl.DataFrame:
    return pl.DataFrame(list(rows), dict(columns))


def _first_known(*rows: Row) -> Row:
    return {key: value for row in reversed(rows) for key, value in row.items() if value is not None}


class Frames:
    """`support` holds the files' own Lahman tables of teams, fielding and appearances."""

    def __init__(
        self, players: Sequence[Player], support: lahman.Tables, register: Register, clubs: Clubs
    ) -> None:
        self.players = [player for player in players if player.stints]
        self.support, self.register, self.clubs = support, register, clubs
        # A team's league is from the files' rows, their table of teams, or the built-in one.
        self._leagues: dict[str | None, str | None] = {
            code: register.teams[team]["league"] for code, team in clubs.built_in.items()
        }
        if "Teams" in support:
            self._leagues |= dict(support["Teams"].select("team", "league").drop_nulls().rows())
        stints = (line for player in players for line in player.all_stints)
        self._leagues |= {line.team: line.league for line in stints if line.team and line.league}
        self._marking = {line.part for each in players for line in each.lines if line.marked_side}

    def season(self, year: int | None) -> Season:
        batting = _frame(self._stints("batter"), model.BATTING).sort("player", "team", "stint")
        pitching = _frame(self._stints("pitcher"), model.PITCHING).sort("player", "team", "stint")
        own = lahman.assemble({**self.support, "Batting": batting, "Pitching": pitching}, year or 0)
        people = _frame(map(self._person, self.players), model.PEOPLE)
        keys = ["player", "team", "position"]

        def by_player(*parts: pl.DataFrame) -> pl.DataFrame:
            """In the order of the players, and without anybody else."""
            ours = people.select("player")
            return ours.join(pl.concat(parts), on="player", maintain_order="left_right")

        fielding = by_player(own.fielding, _frame(self._fielding(own), model.FIELDING))
        return Season(
            year=year,
            batting=batting,
            pitching=pitching,
            people=people,
            positions=by_player(own.positions, _frame(self._positions(own), model.POSITIONS)),
            fielding=fielding.sort(keys, maintain_order=True),
            teams=_frame(self._teams(own, people["filed_under"]), model.TEAMS),
            splits=_frame(self._splits(year), model.SPLITS),
        )

    def _stints(self, role: Role) -> Iterator[Row]:
        for player in self.players:
            lines = player.stints.get(role, [])
            for number, line in enumerate(lines, 1):
                whose = {"player": player.id, "team": line.team}
                stint = line.stint if all(each.stint for each in lines) else number
                yield line.counts | whose | {"league": self._league(player, line), "stint": stint}

    def _splits(self, year: int | None) -> Iterator[Row]:
        """From columns against each hand, where all his stints have them."""
        for player in self.players:
            for role, lines in player.stints.items():
                for hand in "LR" if all("L h" in line.counts for line in lines) else "":
                    counts = {
                        key[2:]: sum(line.counts.get(key) or 0 for line in lines)
                        for key in lines[0].counts
                        if key.startswith(f"{hand} ")
                    }
                    parts = model.PARTS_OF_PA if role == "batter" else ("outs", "h", "bb", "hbp")
                    counts["pa"] = counts.get("pa") or counts.get("bfp") or sum_of(counts, parts)
                    yield counts | {
                        "role": role,
                        "player": player.id,
                        "versus": hand,
                        "year": year or NO_YEAR,
                    }

    def _league(self, player: Player, line: StatLine) -> str | None:
        if line.league or line.team or not (player.known and self.register.same_year):
            return line.league or self._leagues.get(line.team)
        return _only({self.register.teams[team]["league"] for team in player.known.teams})

    def _person(self, player: Player) -> Row:
        read = {name: player.first(name) for name in ("bats", "throws", "age")}
        read |= {"player": player.id, "name": player.name, "bbref_id": player.ids.get("_id site")}
        if not any(line.team for line in player.all_stints):
            read["filed_under"] = player.first("last_team")
        known = player.known
        built_in = known.person | {"age": self.register.age_of(known)} if known else {}
        # Where a table marks the left-handed, the unmarked are right-handed.
        unmarked = {HAND[line.role]: "R" for line in player.lines if line.part in self._marking}
        return _first_known(read, built_in, unmarked)

    def _built_in_rows(
        self, frame: pl.DataFrame, in_files: pl.DataFrame
    ) -> Iterator[tuple[Player, list[Row]]]:
        """For each player whom the files lack: his built-in rows for the teams he has here."""
        listed = set(in_files["player"])
        lacking = [player for player in self.players if player.id not in listed]
        rows = _by_player(frame.filter(pl.col("player").is_in([p.id for p in lacking if p.known])))
        for player in lacking:
            teams = {line.team for line in player.all_stints}
            his = [r | {"team": self.clubs.code_in_files(r["team"])} for r in rows[player.id]]
            here = [row for row in his if row["team"] in teams]
            if here and None not in teams and self.register.same_year:
                yield player, here
            else:
                yield player, [r if r["team"] in teams else r | {"team": _only(teams)} for r in his]

    def _positions(self, own: Season) -> Iterator[Row]:
        for player, played in self._built_in_rows(self.register.season.positions, own.positions):
            if not self.register.same_year:
                played = [row | {"g": None} for row in sorted(played, key=lambda row: -row["g"])]
            rows = _listed_positions(player, played) or played
            if not rows and "batter" not in player.stints:
                rows = [{"team": player.all_stints[-1].team, "position": "P"}]
            yield from (row | {"player": player.id} for row in rows)

    def _fielding(self, own: Season) -> Iterator[Row]:
        fielding = self.register.season.fielding.filter(self.register.same_year)
        return (row for _, rows in self._built_in_rows(fielding, own.fielding) for row in rows)

    def _teams(self, own: Season, last_teams: Iterable[str | None]) -> Iterator[Row]:
        in_files = {row["team"]: row for row in own.teams.to_dicts()}
        for code in sorted(filter(None, {*in_files, *last_teams})):
            read = in_files.get(code, {})
            read = read | {"name": None if read.get("name") == code else read.get("name")}
            built_in = self.register.teams.get(self.clubs.built_in.get(code, ""), {})
            if not self.register.same_year:
                built_in = {key: built_in.get(key) for key in _LASTING_OF_A_TEAM}
            if read.get("infield_putouts") is None and built_in.get("infield_putouts"):
                read |= dict.fromkeys(_PUTOUTS)
            yield _first_known({"team": code}, read, built_in, {"name": code})


def _listed_positions(player: Player, played: list[Row]) -> list[Row]:
    """From the batting rows' own column, with the built-in games if all of them are there."""
    stints = sorted(player.stints.get("batter", ()), key=lambda line: -line.workload)
    listed = dict.fromkeys((line.team, place) for line in stints for place in line.positions)
    games: Counter[tuple[str | None, str]] = Counter()
    for row in played:
        games[row["team"], row["position"]] += row["g"] or 0
    complete = all(games[each] for each in listed)
    return [
        {"team": team, "position": place, "g": games[team, place] if complete else None}
        for team, place in listed
    ]


def _by_player(frame: pl.DataFrame) -> defaultdict[str, list[Row]]:
    return defaultdict(list, frame.rows_by_key("player", named=True, include_key=True))


def _only(values: set[str | None]) -> str | None:
    return next(iter(values)) if len(values) == 1 else None
