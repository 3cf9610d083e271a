"""Turn sports statistics into cards for tabletop games."""
