# Commands, flags and Python names that programs may rely on. Add to them; never take one away.
python: [CardSet, InputError, InputWarning, Problem, build_boxers, build_horses, build_season, check,
  diff, explain, load, print_sheets, replay, save, validate]
commands:
  season: [--league, --team, --player, --min-pa, --game, --career, --peak, --best, --year, --complete,
    --partial, --rosters, --traded, --pitcher-batting, --method, --ibb, --ibb-share, --skew, --hits,
    --opposition, --matchups, --regress, --title, --edition, --overrides, --out, -o, --only, --force,
    --paper, --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug]
  boxers: [--template, --division, --title, --edition, --overrides, --out, -o, --only, --force, --paper,
    --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug]
  horses: [--count, --seed, --names, --title, --edition, --overrides, --out, -o, --only, --force,
    --paper, --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug]
  print: [--team, --division, --player, --out, -o, --only, --force, --paper, --engine, --card-size,
    --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x, --back-offset-y, --calibration,
    --rules, --no-rules, --everyone, --strict, --config, --debug]
  validate: [--debug]
  diff: [--format, --out, -o, --min-change, --all, --update-pack, --reprint-moved, --force, --paper,
    --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug]
  explain: [--debug]
  check: [--tolerance, --league-tolerance, --sample, --format, --out, -o, --force, --config, --debug]
  replay: [--seasons, --seed, --one-game, --away, --home, --format, --strict, --config, --debug]
