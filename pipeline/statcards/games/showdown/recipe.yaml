# Player cards for MLB Showdown, by Wizards of the Coast, under the rules of 2000 and 2001.
# You need the game. These are our own ratings, and "house" marks a rule of ours where the company's
# formula is not published. statcards is not affiliated with the game's makers.
format: 2
name: showdown
title: MLB Showdown
about: Batter and pitcher cards for Wizards of the Coast's game, which you need in order to play.
credits: ["Our own ratings for MLB Showdown, by Wizards of the Coast. Not affiliated with its makers."]
unit: faces of the d20, or steps of a rating

parameters:
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer plate appearances is filled up from those of players like him. 0 leaves it bare.}
  typical:                     # the cards that first guesses and Points are figured against
    on_base: {value: 8, least: 5, most: 13}
    control: {value: 3, least: 0, most: 4}
    outs: {value: 4, least: 1, most: 12, about: The outs on a typical batter's chart.}
  steals_on_chart: {value: 0.5, least: 0, most: 1, about: The share of his steals that come as 1B+ (house).}
  closer_saves: {value: 15, about: Saves in 162 games that make a reliever a Closer (house).}
  cost:                        # in Points (house)
    batter: 250
    starter: 390
    reliever: 130
    run: {value: 6, about: For each run in a season that he is better than the league.}

tables:                        # each key is the least that earns its entry
  speeds: {0: C, 0.65: B, 1.4: A}
  speed_points: {A: 30, B: 0, C: -20}

functions:
  rate: {takes: [count], formula: "filled(count, n, own, circuit, is_stand_in)"}
  usual: {takes: [count], formula: "first_of(league_rate(count, n), 0)"}
  # Runs more than outs would make, by Pete Palmer's linear weights.
  runs: {takes: [bb, b1, b2, b3, b4], formula: 0.55 * bb + 0.7 * b1 + b2 + 1.3 * b3 + 1.65 * b4}
  # What his own chart must have to give a rate, if the other card has `theirs`.
  needs: {takes: [wanted, theirs], formula: "max(0, (wanted - (1 - his_turn) * theirs) / his_turn)"}
  # A record beside its league's, which is 1. `ballast` tries at the league's rate steady it.
  beside_league:
    takes: [count, tries, ballast]
    formula: first_of((count / league_rate(count, tries) + ballast) / (tries + ballast), 1)
  trust: {takes: [time], formula: "min(first_of(time / max(first_of(team_games, 162), 1), 0.4), 1) - 0.4"}
  time_at: {takes: [at], formula: "first_of(at.outs / 27, at.g * full_games)"}
  # About -2 for the worst fielders, and 2 for the best: his plays, less three for each error, in
  # the time that he had. Managers give that time to good gloves (house).
  skill:
    takes: [at, time]
    formula: 13 * (beside_league(max(0, at.po + at.a - 3 * at.e), time, 60) - 1) + trust(time)
  bonus:
    takes: [games, middle, spread, his_skill, best]
    formula: if(games > 0 and games >= min(15, most_games / 4), clamp(round(middle + spread * his_skill), 0, best), blank)
  listed: {takes: [place, rating], formula: 'place & "+" & rating'}

steps:
  walks:
    heading: His record
    about: Hit batsmen count as walks. Intentional walks are the manager's to give.
    formula: bb - first_of(ibb, 0) + first_of(hbp, 0)
  in_the_park: h - hr
  two_baggers:
    about: Where they are not recorded, as for most pitchers, they are the league's share of his hits.
    formula: first_of(doubles, in_the_park * first_of(league_rate(batters.doubles, batters.in_the_park), 0.2))
  three_baggers: first_of(triples, in_the_park * first_of(league_rate(batters.triples, batters.in_the_park), 0.03))
  singles: max(0, in_the_park - two_baggers - three_baggers)
  worth: runs(walks, singles, two_baggers, three_baggers, hr)
  rate_@: {each: [singles, two_baggers, three_baggers, hr, walks, so], formula: rate(@)}
  reaches: rate_singles + rate_two_baggers + rate_three_baggers + rate_hr + rate_walks
  league_@: {heading: The league's typical cards, each: [singles, two_baggers, three_baggers, hr, walks, so], formula: usual(@)}
  league_reaches: league_singles + league_two_baggers + league_three_baggers + league_hr + league_walks
  edge:
    about: How often a typical batter has the advantage.
    formula: (typical.on_base - typical.control) / 20
  pitcher_allows: clamp((league_reaches - edge * (1 - typical.outs / 20)) / (1 - edge), 0.05, 0.7)
  pitcher_@:
    about: A typical pitcher's chart has no long hit, since one face would be too many.
    each: [singles, walks]
    formula: first_of(pitcher_allows * league_@ / (league_singles + league_walks), 0)
  pitcher_so: (1 - pitcher_allows) * first_of(league_so / (1 - league_reaches), 0)
  batter_@: {each: [singles, walks, so], formula: "max(0, league_@ - (1 - edge) * pitcher_@) / edge"}
  batter_two_baggers: league_two_baggers / edge
  batter_three_baggers: league_three_baggers / edge
  batter_hr: league_hr / edge
  batter_reaches: batter_singles + batter_two_baggers + batter_three_baggers + batter_hr + batter_walks

notes:
  filled_up: {when: own < 1, say: "House rule: a small sample, filled up from players like him."}

kinds:
  batter:
    reads: batters
    keep: {formula: n > 0, about: They never came to the plate.}
    steps:
      n: ab + walks + first_of(sf, 0)
      is_stand_in: not missing(pooled) or first_of(position = "P", false)
      own:
        about: The share of his card that is his own record. Players like him fill up a small sample (house).
        formula: own_share(worth, n, regress, circuit, is_stand_in)
      likely_on_base:
        heading: A first guess at his card
        about: With this, a chart as good as the typical one would get him on base as often as he was.
        formula: clamp(typical.control + 20 * (reaches - pitcher_allows) / max(0.1, batter_reaches - pitcher_allows), 5, 13)
      his_turn: (likely_on_base - typical.control) / 20
      want_@: {each: [singles, walks, so], formula: "needs(rate_@, pitcher_@)"}
      in_play: max(0, 1 - want_singles - want_walks - want_so - (rate_two_baggers + rate_three_baggers + rate_hr) / his_turn)
      want_plus: min(want_singles / 2, steals_on_chart * first_of(sb, 0) / (n + 50) / his_turn)
      pace:
        heading: Speed and fielding (house)
        about: His steals and triples beside the league's.
        formula: beside_league(first_of(sb, 0) + 3 * three_baggers, n, 100)
      full_games:
        about: Where innings in the field are not known, plate appearances show how much of a game he played.
        formula: min(1, first_of(pa / g / 4, 1))
      games.@: {each: [c, 1b, 2b, 3b, ss, cf], formula: "first_of(games_at.@, 0)"}
      games.corner: first_of(games_at.lf, 0) + first_of(games_at.rf, 0) + first_of(games_at.of, 0)
      most_games: max(games.c, games.1b, games.2b, games.3b, games.ss, games.cf, games.corner)
      skill_at.@: {each: [1b, 2b, 3b, ss], formula: "skill(glove.@, time_at(glove.@))"}
      skill_at.of:
        about: A centre fielder gets more chances.
        formula: skill(glove.of, time_at(glove.of) * (1 + 0.3 * games.cf / max(1, glove.of.g)))
      skill_at.c:
        about: By the share of runners that he threw out, or else by his assists.
        formula: >-
          5 * (if(missing(glove.c.sb + glove.c.cs), beside_league(glove.c.a, time_at(glove.c), 60),
          beside_league(glove.c.cs, glove.c.sb + glove.c.cs, 60)) - 1) + trust(time_at(glove.c))
      fielding_text: >-
        join(", ", first_of(first(list(if(missing(pooled), if(most_games = 0, "DH", ""), "Pitchers"))), ""),
        by_most(games.c, listed("C", fielding.C), games.1b, listed("1B", fielding.1B),
        games.2b, listed("2B", fielding.2B), games.3b, listed("3B", fielding.3B), games.ss, listed("SS", fielding.SS),
        games.corner, listed("LF-RF", fielding.LF_RF), games.cf, listed("CF", fielding.CF)))
      card_runs:
        heading: Points (house)
        about: What his card makes of a plate appearance against a typical pitcher.
        formula: >-
          (on_base - typical.control) / 20 * runs(chart.walk, chart.single + chart.single_plus, chart.double, chart.triple, chart.home_run) / 20
          + (1 - (on_base - typical.control) / 20) * runs(pitcher_walks, pitcher_singles, 0, 0, 0)
      above_average:
        about: Runs more than the league's batters make. The set as a whole is held to its record.
        formula: card_runs + total(worth - n * card_runs) / total(n) - first_of(league_rate(worth, if(is_stand_in, blank, n)), 0)
      glove_points: >-
        max(0, first_of(5 * fielding.C, 0), first_of(15 * fielding.1B, 0), first_of(15 * fielding.2B, 0), first_of(15 * fielding.3B, 0),
        first_of(15 * fielding.SS, 0), first_of(15 * fielding.LF_RF, 0), first_of(15 * fielding.CF, 0))
    ratings:
      on_base: {formula: likely_on_base, label: On-Base, also: [ob], least: 4, most: 13, fit: at_bat, pull: 2, step: 2}
      speed: {formula: 'if(is_stand_in, "C", band(speeds, pace))', order: [C, B, A]}
      fielding.C: &bonus {formula: "bonus(games.c, 6, 2.5, skill_at.c, 11)", label: arm at C, format: "+0", whole: true, least: 0, most: 12}
      fielding.1B: {<<: *bonus, formula: "bonus(games.1b, 0.4, 1, skill_at.1b, 1)", label: fielding at 1B}
      fielding.2B: {<<: *bonus, formula: "bonus(games.2b, 3, 1.3, skill_at.2b, 5)", label: fielding at 2B}
      fielding.3B: {<<: *bonus, formula: "bonus(games.3b, 1.5, 0.9, skill_at.3b, 3)", label: fielding at 3B}
      fielding.SS: {<<: *bonus, formula: "bonus(games.ss, 3, 1.3, skill_at.ss, 5)", label: fielding at SS}
      fielding.LF_RF: {<<: *bonus, formula: "bonus(games.corner, 1, 0.7, skill_at.of, 2)", label: fielding at LF-RF}
      fielding.CF: {<<: *bonus, formula: "bonus(games.cf, 1.8, 0.8, skill_at.of, 3)", label: fielding at CF}
      points:
        formula: >-
          if(missing(pooled), max(10, 10 * round((cost.batter + cost.run * 600 * above_average
          + 10 * chart.single_plus + lookup(speed_points, speed) + glove_points) / 10)), blank)
        overall: true
        whole: true
        least: 0
        step: 0.02
    charts:
      chart:
        dice: d20
        label: Swing
        fit: at_bat
        scale_up: true
        results:
          strikeout: {formula: want_so, label: Out (SO), better: lower}
          ground: {formula: 0.55 * in_play, label: Out (GB), better: lower}
          fly: {formula: 0.45 * in_play, label: Out (FB), better: lower}
          walk: {formula: want_walks, label: BB, better: higher}
          single: {formula: want_singles - want_plus, label: 1B, better: higher}
          single_plus: {formula: want_plus, label: 1B+, better: higher}
          double: {formula: rate_two_baggers / his_turn, label: 2B, better: higher}
          triple: {formula: rate_three_baggers / his_turn, label: 3B, better: higher}
          home_run: {formula: rate_hr / his_turn, label: HR, better: higher}
    notes:
      pitchers_bat: {when: not missing(pooled), say: "House rule: the team's pitchers may all bat with this card."}
    card:
      badge: box.hand
      blocks:
        - {text: "{fielding_text}", style: bold, align: center, size: 10, rating: fielding}
        - side_by_side:
            - {chart: chart, label: "", highlight: home_run, width: 1.7}
            - stack: [{big: on_base}, {grid: [speed, points], columns: 1}]
      footer: "{box.avg} · {box.obp} OBP · {ab} AB · {hr} HR · {sb} SB"

  pitcher:
    reads: pitchers
    keep: {formula: n > 0, about: They faced nobody.}
    steps:
      n: max(bfp - first_of(ibb, 0) - first_of(sh, 0), h + walks + so)
      is_stand_in: first_of(position <> "P", false)
      own:
        about: The share of his card that is his own record. Players like him fill up a small sample (house).
        formula: own_share(-worth, n, regress, circuit, is_stand_in)
      likely_control:
        heading: A first guess at his card
        formula: clamp(typical.control + 30 * (league_reaches - reaches), 0, 6)
      his_turn: 1 - max(0, typical.on_base - likely_control) / 20
      want_@: {each: [singles, two_baggers, hr, walks, so], formula: "needs(rate_@, batter_@)"}
      in_play: max(0, 1 - want_singles - want_two_baggers - want_hr - want_walks - want_so)
      innings:
        heading: Role, innings and Points (house)
        formula: first_of(outs, n - h - walks) / 3
      games: max(1, first_of(g, gs, round(innings / 4)))
      starts: min(games, first_of(gs, if(innings / games >= 4, games, 0)))
      is_starter: 3 * starts >= games
      card_runs:
        about: What his card allows in a plate appearance against a typical batter.
        formula: >-
          (1 - max(0, typical.on_base - control) / 20) * runs(chart.walk, chart.single, chart.double, 0, chart.home_run) / 20
          + max(0, typical.on_base - control) / 20 * runs(batter_walks, batter_singles, batter_two_baggers, batter_three_baggers, batter_hr)
      above_average:
        about: Runs fewer than the league allows. The set as a whole is held to its record.
        formula: usual(worth) - card_runs - total(worth - n * card_runs) / total(n)
      outing: >-
        if(is_starter, clamp(innings / (starts + (games - starts) / 3), 4, 9),
        clamp(innings / (games + 2 * starts), 1, 3))
      usual_outing: >-
        first_of(if(is_starter, league_rate(n * outing, if(is_starter, n, blank)),
        league_rate(n * outing, if(is_starter, blank, n))), outing)
    ratings:
      control: {formula: likely_control, least: 0, most: 6, fit: at_bat, pull: 2.5, step: 2}
      position:
        formula: if(is_starter, "Starter", if(first_of(162 * sv / first_of(team_games, 162), 0) >= closer_saves, "Closer", "Reliever"))
        better: neither
        order: [Starter, Reliever, Closer]
      ip:
        formula: round(outing)
        label: IP
        whole: true
        least: 1
        most: 9
      points:
        formula: >-
          max(10, 10 * round((ip + 1) / (usual_outing + 1) / 10
          * if(is_starter, cost.starter + cost.run * 800 * above_average, cost.reliever + cost.run * 300 * above_average)))
        overall: true
        whole: true
        least: 0
        step: 0.02
    charts:
      chart:
        dice: d20
        label: Swing
        fit: at_bat
        scale_up: true
        results:
          pop_up: {formula: 0.18 * in_play, label: Out (PU), better: higher}
          strikeout: {formula: want_so, label: Out (SO), better: higher}
          ground: {formula: 0.49 * in_play, label: Out (GB), better: higher}
          fly: {formula: 0.33 * in_play, label: Out (FB), better: higher}
          walk: {formula: want_walks, label: BB, better: lower}
          single: {formula: want_singles, label: 1B, better: lower}
          double: {formula: want_two_baggers, label: 2B, better: lower}
          home_run: {formula: want_hr, label: HR, better: lower}
    card:
      border: true
      badge: box.hand
      blocks:
        - {text: "{ratings.position}", style: bold, align: center, size: 10, rating: position}
        - side_by_side:
            - {chart: chart, label: "", width: 1.7}
            - stack: [{big: control}, {grid: [ip, points], columns: 1}]
      footer: "{box.wl} · {box.era} ERA · {box.ip} IP · {so} SO"

plays:
  at_bat:
    league: circuit
    per: 600
    sides:
      batter:
        kind: batter
        times: n
        real: &record
          singles: n * rate_singles
          double: n * rate_two_baggers
          triple: n * rate_three_baggers
          home_run: n * rate_hr
          walk: n * rate_walks
          strikeout: n * rate_so
          on_base: n * reaches
      pitcher: {kind: pitcher, times: n, real: *record}
    rolls:
      pitch: {dice: d20, go: 'if(roll + pitcher.control > batter.on_base, "pitchers_chart", "batters_chart")'}
      pitchers_chart: {read: pitcher.chart}
      batters_chart: {read: batter.chart}
    lines:
      singles: single + single_plus
      on_base: walk + single + single_plus + double + triple + home_run
    stress: {on_base: 1.8, strikeout: 1.5}
    within: {on_base: 9, singles: 9, double: 7, triple: 7, home_run: 7, walk: 9}   # not strikeouts: see the manual

card:
  subtitle: "{box.team}"

pages:
  group:
    - subtitle: "{game} · {box.standing}"
      blocks:
        - where: {role: batter}
          sort: [-n, id]
          roster:
            - {show: name, label: Batters, style: bold, align: left, width: 4}
            - {show: fielding_text, label: Fielding, align: left, width: 5, rating: fielding}
            - {show: bats, label: Bats}
            - on_base
            - speed
            - {show: points, style: rating}
            - {show: pa, label: PA, style: quiet}
        - where: {role: pitcher}
          sort: [-is_starter, -n, id]
          roster:
            - {show: name, label: Pitchers, style: bold, align: left, width: 4}
            - {show: ratings.position, label: Role, align: left, width: 5}
            - {show: throws, label: Throws}
            - control
            - ip
            - {show: points, style: rating}
            - {show: box.era, label: ERA, style: quiet}
      footer: A team of 20 may cost 5,000 Points. Points, Speed, fielding and IP are by our house rules.
