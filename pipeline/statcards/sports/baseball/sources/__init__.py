"""Statistics files to a season: one reader, driven by the names and rules in `vocabulary.toml`."""
