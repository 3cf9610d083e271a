"""The card set itself: YAML, validation, overrides and diff. Knows no game."""
