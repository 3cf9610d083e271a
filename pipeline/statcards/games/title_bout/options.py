"""The options of `statcards boxers`."""

from __future__ import annotations

from dataclasses import dataclass

from statcards.options import option


@dataclass(frozen=True)
class BoxerOptions:
    division: tuple[str, ...] = option(
        (), "The division of boxers whose file names none, or the one to pick out of several."
    )

    def divisions(self) -> list[str]:
        """`--division` may be repeated, or list several with commas between them."""
        parts = (part for each in self.division for part in each.split(","))
        return [" ".join(part.split()) for part in parts if part.strip()]
