"""From a card set to teams that can play, and their schedule."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.appearance import appearance_of
from statcards.games.fifty_fifty.ballpark import ballpark_of
from statcards.games.fifty_fifty.choices import conflict, numbers_of
from statcards.games.fifty_fifty.play.charts import TURNS_AN_INNING, charts_for, saved_charts
from statcards.games.fifty_fifty.play.plays import OUTS_IN_AN_INNING
from statcards.games.fifty_fifty.replay.clubs import Batter, Club, Pitcher
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.games.fifty_fifty.replay.stand_in import STAND_IN, average_opponents
from statcards.games.fifty_fifty.schedule import circuit_of
from statcards.games.options import ReplayOptions
from statcards.names import grouped, some
from statcards.problems import InputError, Problem, Report
from statcards.sports.baseball.card import league_of, stints_of
from statcards.sports.baseball.figures import playing_time
from statcards.sports.baseball.model import ROLES, UNASSIGNED

Roster = list[tuple[Card, float]]  # each card, and the share of its season spent with the team
BUILD_AGAIN = "Build it again with `statcards season`."
LONGEST_SEASON = 162
MOST_TEAMS_NAMED = 8
CUT_SHORT_BY = 2  # innings
# A team's outs in an average full game, under three an inning: the home team need not always bat
# in the last. Extra innings give some back, and fewer where they start with a runner on.
OUTS_SAVED = {False: 0.2, True: 0.35}
FEWEST_TEAMS_TO_TIME, FEWEST_SHORT, MOST_SHORT = 6, 0.04, 0.25


class League:
    """What stays the same from one replay to the next."""

    def __init__(self, cardset: CardSet, options: ReplayOptions, report: Report) -> None:
        game = game_of(cardset)
        self.cardset, self.numbers, self.games = cardset, numbers_of(game), options.games
        self.is_merged = "common_league" in cardset.context
        _require_both_sides(cardset)
        self.charts = saved_charts(cardset.context)
        if not self.charts:
            message = "This set has no charts to play by."
            raise InputError(Problem("no-charts", message, BUILD_AGAIN))
        self._appearance = appearance_of(game)
        self._ranges = self._appearance.ranges(cardset.cards)
        self._rules = self.numbers, self._appearance, options
        self._lookups: dict[tuple[int, bool], ChartLookup] = {}
        year = cardset.context.get("year")
        self.year = year if isinstance(year, int) else None
        # Drafted and all-time teams are not the real ones, whatever their names.
        self.is_real = not isinstance(year, str) and not any(map(_was_moved, cardset.cards))
        self.is_real &= not self.is_merged
        self._rosters = self._playable(_rosters(cardset.cards, self.is_real), report)

    def clubs(self) -> list[Club]:
        """Fresh teams, with nothing played yet."""
        clubs = [self._club(code, roster) for code, roster in self._rosters.items()]
        unscheduled = [club for club in clubs if not club.games]
        # Teams that never played a real schedule all get one length, by their playing time.
        innings = [club.quota / TURNS_AN_INNING / club.charts["innings"] for club in unscheduled]
        for club in unscheduled:
            club.games = min(max(round(median(innings)), 1), LONGEST_SEASON)
        if self.games or self.is_merged:
            length = self.games or min(round(median(c.games for c in clubs)), LONGEST_SEASON)
            for club in clubs:
                club.games = length
        return clubs

    def rules_at(self, home: Club, is_short: bool = False) -> ChartLookup:
        if (key := (id(home.charts), is_short)) not in self._lookups:
            charts = home.charts | {"innings": home.charts["innings"] - CUT_SHORT_BY * is_short}
            self._lookups[key] = ChartLookup(charts, *self._rules)
        return self._lookups[key]

    @cached_property
    def short_games(self) -> float:
        """The share of games to cut short, as darkness or a doubleheader cut the real ones."""
        staffs = [c["stats"] for c in self.cardset.cards if c["role"] == "pitcher"]
        outs, starts = (sum(each.get(name) or 0 for each in staffs) for name in ("outs", "gs"))
        charts = self.charts[0]
        is_known = starts and all(None not in (s.get("outs"), s.get("gs")) for s in staffs)
        if not (is_known and self.is_real and len(self._rosters) >= FEWEST_TEAMS_TO_TIME):
            return 0
        full = charts["innings"] * OUTS_IN_AN_INNING - OUTS_SAVED[charts["extra_innings_runner"]]
        share: float = (full - outs / starts) / (CUT_SHORT_BY * OUTS_IN_AN_INNING)
        return share if FEWEST_SHORT <= share <= MOST_SHORT else 0

    def stand_in(self, club: Club) -> Club:
        """An opponent for a team that has none."""
        cards = [card for card, _ in self._rosters[club.code]]
        average = average_opponents(cards, self.cardset, self.numbers)
        self._ranges |= self._appearance.ranges(average)
        rival = self._club(STAND_IN, [(card, 1.0) for card in average])
        rival.games, rival.charts = club.games, club.charts
        return rival

    def schedule(self, clubs: Sequence[Club]) -> Iterator[tuple[Club, Club]]:
        """Visitors and hosts. Teams meet those that their cards were rated against."""
        for members in self.circuits(clubs):
            yield from round_robin(members if members[1:] else [*members, self.stand_in(*members)])

    def circuits(self, clubs: Sequence[Club]) -> list[list[Club]]:
        """The teams that play each other. Those alone in their leagues are put together."""
        by_circuit = grouped(clubs, lambda club: circuit_of(club.league, self.year, self.numbers))
        alone = [members[0] for members in by_circuit.values() if len(members) == 1]
        return [each for each in by_circuit.values() if each[1:]] + ([alone] if alone else [])

    def opponents(
        self, away: str | None, home: str | None, clubs: Sequence[Club] = ()
    ) -> tuple[Club, Club]:
        """Teams are given by code. One that is not is the first that could have met the other."""
        clubs = clubs or self.clubs()
        by_code = {club.code: club for club in clubs}
        for code in (code for code in (away, home) if code and code not in by_code):
            message = f"{code} cannot take the field with the cards in this set."
            raise InputError(Problem("short-team", message, "Choose another team."))
        if away and away == home:
            conflict("A team cannot play itself.", "Name two.")
        named = by_code.get(away or home or "", clubs[0])
        circuit = next(members for members in self.circuits(clubs) if named in members)
        rivals = [club for club in (*circuit, *clubs) if club is not named]
        rival = by_code[home] if away and home else rivals[0] if rivals else self.stand_in(named)
        return (rival, named) if home and not away else (named, rival)

    def _club(self, code: str, roster: Roster) -> Club:
        facts = self.cardset.context.get("teams", {}).get(code, {})
        leagues = [league_of(card) for card, _ in roster]
        charts = charts_for(self.charts, leagues)
        men = grouped(((c, s, self._ranges[c["id"]]) for c, s in roster), lambda m: m[0]["role"])
        batters = [Batter(*man, charts, self.numbers) for man in men.get("batter", ())]
        pitchers = [Pitcher(*man, charts, self.numbers) for man in men.get("pitcher", ())]
        usual = Counter(leagues).most_common(1)[0][0] if self.is_real else None
        league = None if self.is_merged else facts.get("league") or usual
        park, games = ballpark_of(self.cardset, code), min(facts.get("g") or 0, LONGEST_SEASON + 3)
        return Club(code, facts, league, charts, batters, pitchers, park, games)

    def _playable(self, rosters: dict[str, Roster], report: Report) -> dict[str, Roster]:
        if len(rosters) > 1:
            rosters.pop(UNASSIGNED, None)
        clubs = [self._club(code, roster) for code, roster in rosters.items()]
        short = [f"{club.name} ({club.lacks()})" for club in clubs if club.lacks()]
        named = some(short, MOST_TEAMS_NAMED) if short else ""
        needs = "A team needs nine batting cards and a pitcher"
        remedy = f"{needs}: add players, or build the set with more of them."
        if len(short) == len(clubs):
            raise InputError(Problem("no-team", f"No team can take the field: {named}.", remedy))
        if short:
            report.warn(Problem("short-team", f"Left out of the replay: {named}.", remedy))
            report.stop_on_errors()
        return {club.code: rosters[club.code] for club in clubs if not club.lacks()}


def _require_both_sides(cardset: CardSet) -> None:
    for role in ROLES:
        if not any(card["role"] == role for card in cardset.cards):
            remedy = "Build it from batting and pitching statistics together."
            message = f"This set has no {role}s, so no game can be played with it alone."
            raise InputError(Problem("one-sided", message, remedy))


def _was_moved(card: Card) -> bool:
    return any(last["team"] not in (card["team"], None) for last in stints_of(card)[-1:])


def _rosters(cards: Sequence[Card], by_stint: bool) -> dict[str, Roster]:
    """A traded player's one card plays for each of his teams that is in the set."""
    rosters: dict[str, Roster] = {card["team"]: [] for card in cards}
    for card in cards:
        stints: Counter[str] = Counter()
        for stint in stints_of(card) if by_stint and playing_time(card) else ():
            stints[stint["team"] or card["team"]] += stint["n"]
        for team, count in (+stints or Counter([card["team"]])).items():
            if team in rosters:
                rosters[team].append((card, count / (stints.total() or 1)))
    return rosters


def round_robin(clubs: Sequence[Club]) -> Iterator[tuple[Club, Club]]:
    """Everyone meets everyone, over and over, until no two teams have games left."""
    left = {club: club.games for club in clubs}
    ring: list[Club | None] = [*clubs, *[None] * (len(clubs) % 2)]
    visits: Counter[tuple[Club, Club]] = Counter()
    away: Counter[Club] = Counter()
    while sum(games > 0 for games in left.values()) > 1:
        for one, other in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
            if one and other and left[one] and left[other]:
                pair = min((one, other), (other, one), key=lambda p: (visits[p], away[p[0]]))
                visits[pair] += 1
                away[pair[0]] += 1
                left[one] -= 1
                left[other] -= 1
                yield pair
        ring.insert(1, ring.pop())
