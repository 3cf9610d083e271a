"""What can be asked of a replay."""

from __future__ import annotations

from dataclasses import dataclass

from statcards.options import option


@dataclass(frozen=True)
class ReplayOptions:
    seasons: int = option(
        1, "Play this many seasons and average them.", metavar="N", minimum=1, maximum=1000
    )
    seed: int = option(1, "The same seed rolls the same dice.", metavar="N", minimum=0)
    one_game: bool = option(False, "Play a single game, and print it roll by roll.")
    away: str | None = option(None, "The visiting team of a single game.", metavar="TEAM")
    home: str | None = option(None, "The home team of a single game.", metavar="TEAM")

    @property
    def is_one_game(self) -> bool:
        return self.one_game or bool(self.away or self.home)
