"""The season's frames. What the files say comes first, and then what is built in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from statcards.read.checks import counts_of
from statcards.sports.baseball import lahman, model
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import HAND, Role, Season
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
        self, players: Sequence[Player], support: lahman.Tables, register: Register
    ) -> None:
        self.players = [player for player in players if player.stints]
        self.support, self.register = support, register
        # A team's league is from the files' rows, their table of teams, or the built-in one.
        self._leagues: dict[str | None, str | None] = {
            code: register.teams[team]["league"] for code, team in register.built_in.items()
        }
        if "Teams" in support:
            self._leagues |= dict(support["Teams"].select("team", "league").drop_nulls().rows())
        stints = (line for player in players for line in player.all_stints)
        self._leagues |= {line.team: line.league for line in stints if line.team and line.league}
        marked = (line for each in players for line in each.lines if line.marks)
        self._marking = {line.part for line in marked if line.marked_side}

    def season(self, year: int | None) -> Season:
        batting = self._stints("batter", model.BATTING)
        pitching = self._stints("pitcher", model.PITCHING)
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

    def _stints(self, role: Role, columns: model.Columns) -> pl.DataFrame:
        lines, whose = [], []
        for player in self.players:
            his = player.stints.get(role, [])
            for number, line in enumerate(his, 1):
                stint = line.stint if line.stint and all(each.stint for each in his) else number
                whose.append((player.id, line.team, self._league(player, line), stint))
            lines += his
        keys = {key: columns[key] for key in ("player", "team", "league", "stint")}
        counts = counts_of(lines, (key for key in columns if key not in keys))
        return (
            pl.DataFrame(whose, keys, orient="row").hstack(counts).sort("player", "team", "stint")
        )

    def _splits(self, year: int | None) -> Iterator[Row]:
        """From columns against each hand, where all his stints have them."""
        for player in self.players:
            for role, lines in player.stints.items():
                has_splits = "L h" in lines[0].counts and all("L h" in x.counts for x in lines)
                for hand in "LR" if has_splits else "":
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
        # Where a table marks the left-handed, the unmarked are right-handed.
        person: Row = {HAND[line.role]: "R" for line in player.lines if line.part in self._marking}
        if known := player.known:
            person = _first_known(known.person | {"age": self.register.age_of(known)}, person)
        for line in reversed(player.lines):
            site_id = line.ids.get("_id site")
            read = {"bats": line.bats, "throws": line.throws, "age": line.age, "bbref_id": site_id}
            person |= {key: value for key, value in read.items() if value}
            if line.last_team and not any(stint.team for stint in player.all_stints):
                person["filed_under"] = line.last_team
        return person | {"player": player.id, "name": player.name}

    def _built_in_rows(
        self, frame: pl.DataFrame, in_files: pl.DataFrame
    ) -> Iterator[tuple[Player, list[Row]]]:
        """For each player whom the files lack: his built-in rows for the teams he has here."""
        listed = set(in_files["player"])
        lacking = [player for player in self.players if player.id not in listed]
        known = frame.filter(pl.col("player").is_in([each.id for each in lacking if each.known]))
        in_code = pl.col("team").replace_strict(self.register.in_files, default=None)
        rows = known.with_columns(in_code).rows_by_key("player", named=True, include_key=True)
        for player in lacking:
            if not (his := rows.get(player.id)):
                yield player, []
                continue
            teams = {line.team for line in player.all_stints}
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
            for row in rows:
                yield row | {"player": player.id}

    def _fielding(self, own: Season) -> Iterator[Row]:
        fielding = self.register.season.fielding.filter(self.register.same_year)
        return (row for _, rows in self._built_in_rows(fielding, own.fielding) for row in rows)

    def _teams(self, own: Season, last_teams: Iterable[str | None]) -> Iterator[Row]:
        in_files = {row["team"]: row for row in own.teams.to_dicts()}
        for code in sorted(filter(None, {*in_files, *last_teams})):
            read = in_files.get(code, {})
            read = read | {"name": None if read.get("name") == code else read.get("name")}
            built_in = self.register.teams.get(self.register.built_in.get(code, ""), {})
            if not self.register.same_year:
                built_in = {key: built_in.get(key) for key in _LASTING_OF_A_TEAM}
            if read.get("infield_putouts") is None and built_in.get("infield_putouts"):
                read |= dict.fromkeys(_PUTOUTS)
            yield _first_known({"team": code}, read, built_in, {"name": code})


def _listed_positions(player: Player, played: list[Row]) -> list[Row]:
    """From the batting rows' own column, with the built-in games if all of them are there."""
    if not (stints := [line for line in player.stints.get("batter", ()) if line.positions]):
        return []
    stints.sort(key=lambda line: -line.workload)
    listed = dict.fromkeys((line.team, place) for line in stints for place in line.positions)
    games: Counter[tuple[str | None, str]] = Counter()
    for row in played:
        games[row["team"], row["position"]] += row["g"] or 0
    complete = all(games[each] for each in listed)
    return [
        {"team": team, "position": place, "g": games[team, place] if complete else None}
        for team, place in listed
    ]


def _only(values: set[str | None]) -> str | None:
    return next(iter(values)) if len(values) == 1 else None
