"""Playing a fifty-fifty set by its printed rules, with an automatic manager."""
