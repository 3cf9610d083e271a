"""The commands, by what they work on. Each imports its job late, so that `--help` stays quick."""
