# Commands, flags and Python names that programs may rely on. Add to them; never take one away.
python: [CardSet, InputError, InputWarning, Problem, build, build_boxers, build_horses, build_season,
  build_seasons, check, diff, explain, export_cards, list_games, load, merge, new_recipe, print_sheets,
  replay, save, update_pack, validate]
commands:
  season: [--league, --team, --player, --min-pa, --game, --career, --peak, --best, --year, --complete,
    --partial, --rosters, --traded, --pitcher-batting, --method, --ibb, --ibb-share, --skew, --hits,
    --opposition, --matchups, --regress, --title, --edition, --overrides, --out, -o, --only, --force,
    --paper, --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug,
    --template, --innings, --set, --opposition-ibb, --platoon, --no-platoon, --splits, --look,
    --pictures]
  boxers: [--template, --division, --title, --edition, --overrides, --out, -o, --only, --force,
    --paper, --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug,
    --set, --look, --pictures]
  horses: [--count, --seed, --names, --title, --edition, --overrides, --out, -o, --only, --force,
    --paper, --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug,
    --turns, --stable, --owners, --recipe, --set, --look, --pictures]
  print: [--team, --division, --player, --out, -o, --only, --force, --paper, --engine, --card-size,
    --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x, --back-offset-y, --calibration,
    --rules, --no-rules, --everyone, --strict, --config, --debug, --look, --pictures]
  validate: [--debug]
  diff: [--format, --out, -o, --min-change, --all, --update-pack, --reprint-moved, --force, --paper,
    --engine, --card-size, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug,
    --group-by, --owners, --keep-moved, --look, --pictures]
  explain: [--debug]
  check: [--tolerance, --league-tolerance, --sample, --format, --out, -o, --force, --config, --debug]
  replay: [--seasons, --seed, --one-game, --away, --home, --format, --strict, --config, --debug,
    --series, --games, --advanced, --solitaire, --calls]
  web: [--port, --browser, --no-browser, --out, -o, --debug]
  build: [--template, --career, --peak, --best, --year, --complete, --partial, --innings, --rosters,
    --traded, --pitcher-batting, --league, --team, --player, --min-pa, --title, --edition, --overrides,
    --set, --method, --ibb, --ibb-share, --skew, --hits, --opposition, --opposition-ibb, --matchups,
    --regress, --platoon, --no-platoon, --splits, --out, -o, --only, --force, --paper, --engine,
    --card-size, --look, --pictures, --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x,
    --back-offset-y, --calibration, --rules, --no-rules, --everyone, --strict, --config, --debug]
  merge: [--against, --rosters, --regress, --league, --team, --player, --min-pa, --title, --edition,
    --overrides, --set, --out, -o, --only, --force, --paper, --engine, --card-size, --look, --pictures,
    --ink-saver, --bleed, --pack, --pdf-per-team, --backs, --back-offset-x, --back-offset-y, --calibration,
    --rules, --no-rules, --everyone, --strict, --config, --debug]
  games: [--debug]
  new: [--from, --for, --force, --strict, --config, --debug]
  export: [--to, --out, -o, --dpi, --card-size, --look, --pictures, --base-url, --tables, --engine,
    --force, --team, --division, --player, --strict, --config, --debug]
