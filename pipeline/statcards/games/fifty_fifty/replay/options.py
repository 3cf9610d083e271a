from statcards.games.options import ReplayOptions

__all__ = ["ReplayOptions"]
