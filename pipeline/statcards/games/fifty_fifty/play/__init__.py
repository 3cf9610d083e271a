"""What makes the cards a game: plays, charts and line-ups. All are ours."""
