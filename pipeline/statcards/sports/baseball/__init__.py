"""Tables to one clean baseball season: players, stints and teams. Knows no game."""
