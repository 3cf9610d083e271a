from statcards.games.options import Tolerances

__all__ = ["Tolerances"]
