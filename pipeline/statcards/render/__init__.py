"""A card set to HTML and PDF sheets. Knows no game."""
