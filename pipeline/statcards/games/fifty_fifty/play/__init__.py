"""What makes the cards a game: ratings, charts, line-ups and the printed rules. All are ours."""
