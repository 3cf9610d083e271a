from statcards.sports.baseball.figures import playing_time

__all__ = ["playing_time"]
