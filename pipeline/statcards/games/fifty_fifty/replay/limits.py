"""Holding drafted teams to the Limit on each card. A real team's limits just fill its season."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median

from statcards.games.fifty_fifty.play.charts import TURNS_AN_INNING
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.games.fifty_fifty.replay.clubs import Batter, Club, Pitcher
from statcards.games.fifty_fifty.replay.manager import A_LONG_GAME
from statcards.names import counted, some

SPARE = 1.08  # a good line-up bats more than an average one, and a bad staff faces more
MOST_NAMED = 5


class Limits:
    """Keeps each season within them, and remembers where that could not be done."""

    def __init__(self, may_shorten: bool) -> None:
        self._may_shorten = may_shorten
        self._shortened: dict[str, None] = {}
        self._past: dict[tuple[str, str], float] = {}

    def hold(self, clubs: Sequence[Club]) -> None:
        """These teams play each other. One with under half the usual supply holds nobody back."""
        for man in _limited(clubs):
            man.limit = man.quota
        supply = {club: _games_in(club) for club in clubs}
        usual = median(min(games, club.games) for club, games in supply.items())
        shortest = min((c for c in clubs if supply[c] >= usual / 2), key=supply.__getitem__)
        longest, games = max(club.games for club in clubs), max(supply[shortest], 1)
        if self._may_shorten and games < longest:
            for club in clubs:
                club.games = min(club.games, games)
            note = (
                f"The limits on the cards of {shortest.name} allow {counted(games, 'game')}, so "
                f"the season was cut from {longest}. To play more, ask for a number of games."
            )
            self._shortened[note] = None

    def review(self, clubs: Sequence[Club]) -> None:
        for man in (man for man in _limited(clubs) if man.left < 0):
            key = man.name, "PA" if isinstance(man, Batter) else "BFP"
            self._past[key] = max(self._past.get(key, 0), -man.left)

    def notes(self) -> Iterator[str]:
        yield from self._shortened
        worst = sorted(self._past.items(), key=lambda each: -each[1])
        if named := [f"{name} by {over:.0f} {unit}" for (name, unit), over in worst]:
            yield (
                f"{counted(len(named), 'card')} went past the limit, for want of anyone else to "
                f"play: {some(named, MOST_NAMED)}."
            )
        else:
            yield "Every player was kept to the limit on his card."


def _limited(clubs: Sequence[Club]) -> list[Batter | Pitcher]:
    """A pitcher's batting follows from his pitching. A card with no statistics has no limit."""
    men: list[Batter | Pitcher] = [man for club in clubs for man in club.fielders]
    men += (man for club in clubs for man in club.pitchers)
    return [man for man in men if man.card["stats"]]


def _games_in(club: Club) -> int:
    """How many games its cards are enough for. A batter can fill only one turn of each game."""
    turns = TURNS_AN_INNING * club.charts["innings"] * SPARE
    places = min(BATTING_ORDER - bool(club.pitchers_bat and not club.dh), len(club.fielders))
    supply = sorted(max(m.quota - A_LONG_GAME, 0) * BATTING_ORDER / turns for m in club.fielders)
    # The busiest few may play every day; the rest must share the other places.
    batting = min(sum(supply[: len(supply) - few]) / (places - few) for few in range(places))
    return int(min(batting, sum(man.quota for man in club.pitchers) / turns))
