"""One side of a season as arrays, ready to be rated or to be an opposition."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

import numpy as np
import polars as pl

from statcards.cardset.model import Card
from statcards.games.fifty_fifty import counts
from statcards.games.fifty_fifty.counts import Array, Figures, LeagueHits, ratio
from statcards.games.fifty_fifty.leagues import infield_shares
from statcards.games.fifty_fifty.schedule import Circuits, Spells, mean_by
from statcards.games.fifty_fifty.settings import Settings, parameters
from statcards.games.fifty_fifty.working import Working
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.players import PlayerPool

# Enough that rounding moves no line by more than a thousandth of a chance.
PLACES = 6


@dataclass(frozen=True)
class Lineup:
    """All of one side. Arrays have a row a spell; spells past `cards` are made-up opponents."""

    role: str
    cards: list[Card]
    spells: Spells
    rates: Array
    infield_share: Array
    # Each spell's player, for matchups.
    players: list[str]

    def with_average_players(self, other: Lineup, circuits: Circuits) -> Lineup:
        """Where a circuit has nobody on this side, one league-average player stands in."""
        own, theirs, size = self.spells, other.spells, len(circuits)
        empty = np.flatnonzero(np.bincount(own.circuit, own.n, size) == 0)
        if not empty.size:
            return self
        columns = np.column_stack((other.rates, other.infield_share))
        average = mean_by(theirs.circuit, columns, theirs.n, size)[empty]
        spells = Spells(
            stint=np.append(own.stint, np.full(empty.size, -1)),
            share=np.append(own.share, np.ones(empty.size)),
            card=np.append(own.card, len(self.cards) + np.arange(empty.size)),
            circuit=np.append(own.circuit, empty),
            team=[*own.team, *[None] * empty.size],
            n=np.append(own.n, np.bincount(theirs.circuit, theirs.n, size)[empty].clip(min=1)),
        )
        return replace(
            self,
            spells=spells,
            rates=np.vstack((self.rates, average[:, :-1])),
            infield_share=np.append(self.infield_share, average[:, -1]),
        )

    def nobody(self) -> Lineup:
        index, numbers = np.zeros(0, dtype=np.intp), np.zeros(0)
        spells = Spells(index, numbers, index, index, [], numbers)
        return Lineup(self.role, [], spells, self.rates[:0], numbers, [])

    def save(self, key: str, values: Array, only: list[bool] | None = None) -> None:
        """Put a row of `values` in each card's basis."""
        rows = values.round(PLACES).tolist()
        for number, card in enumerate(self.cards):
            if only is None or only[number]:
                card["basis"][key] = rows[number]


def lineup_of(
    side: PlayerPool,
    circuits: Circuits,
    league_hits: Array,
    settings: Settings,
    team_codes: Mapping[str | None, str] | None = None,
) -> Lineup:
    """Starts each card's basis. `team_codes` are his teams' codes among the opposition."""
    stints = side.stints
    figures = _figures(stints, "pa" if side.role == "batter" else "bfp")
    teams = stints["team"].to_list()
    spells = circuits.spells(
        stints["card"].to_list(),
        stints["league"].to_list(),
        teams if team_codes is None else [team_codes.get(team) for team in teams],
        counts.sample_size(figures, settings),
    )
    figures = Figures(*(column[spells.stint] for column in vars(figures).values()))
    for card in side.cards:
        card["basis"] = {}
    long_hits = None
    if side.role == "pitcher":
        long_hits = _hits_allowed(side.cards, spells, figures, league_hits, settings)
    rates = ratio(
        counts.line_counts(figures, settings, long_hits),
        counts.sample_size(figures, settings)[:, None],
    )
    shares, usual = infield_shares(side.season), parameters()["putouts"]["usual_infield_share"]
    infield = np.array([shares.get(teams[stint], usual) for stint in spells.stint], dtype=float)
    players = stints["player"].gather(spells.stint).to_list()
    return Lineup(side.role, side.cards, spells, rates, infield, players)


def _figures(stints: pl.DataFrame, playing_time: str) -> Figures:
    names = [playing_time, *(each.name for each in fields(Figures)[1:])]
    columns = (used(name) if name in stints.columns else pl.lit(None).alias(name) for name in names)
    return Figures(*stints.select(c.cast(pl.Float64) for c in columns).to_numpy().T)


def _hits_allowed(
    cards: list[Card], spells: Spells, figures: Figures, league_hits: Array, settings: Settings
) -> tuple[Array, Array]:
    """Each spell's doubles and triples, under the one multiplier of the pitcher's whole season."""
    by_spell = league_hits[spells.circuit]
    # Weighted by hits, so that his stints' doubles and triples add up to his card's.
    by_card = spells.to_cards(by_spell, (figures.h - figures.hr) * spells.share).round(PLACES)
    names = [each.name for each in fields(LeagueHits)]
    for card, row in zip(cards, by_card.tolist(), strict=True):
        card["basis"]["league"] = dict(zip(names, row, strict=True))
    multiplier = Working(cards, "pitcher", settings).multiplier[spells.card]
    return counts.hits_allowed(figures, LeagueHits(*by_spell.T), multiplier)
