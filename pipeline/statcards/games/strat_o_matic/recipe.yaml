# Player cards for the basic game of Strat-O-Matic Baseball, by Hal Richman. You need the game.
# These are our own ratings: the company's formulas are secret. First guesses follow the method of
# Bruce Bundy's "Let's Formulate It!" (Strat Fan, 1991-93), and "house" marks a rule of ours.
# statcards is not affiliated with the game's makers.
format: 2
name: strat-o-matic
title: Strat-O-Matic
about: Batter and pitcher cards for the basic side of Hal Richman's game, which you need in order to play.
credits: ["Our own ratings for Strat-O-Matic Baseball, by Hal Richman. Not affiliated with its makers."]
unit: chances of 108, or steps of a rating

parameters:
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer plate appearances is filled up from those of players like him. 0 leaves it bare.}
  fielded:                     # what average fielders let through, of a pitcher's 30 X chances
    singles: {value: 3.9, least: 0, most: 20}
    two_baggers: {value: 0.8, least: 0, most: 5}
    three_baggers: {value: 0.2, least: 0, most: 5}
  # What an average pitcher's card gives of the league's total. Batters differ more than pitchers
  # in strikeouts and long hits, so their cards need more of those.
  pitchers_share: {singles: 0.5, two_baggers: 0.5, three_baggers: 0.42, hr: 0.4, walks: 0.5, so: 0.41}
  usual_double_plays: {value: 0.02, least: 0, most: 0.09, about: For each plate appearance if they were not recorded.}

tables:                        # each key is the least that earns its entry (house)
  steal_grades: {0: E, 3: D, 8: C, 15: B, 25: A, 50: AA}   # steals in a full season
  glove_grades: {-99: 4, -0.5: 3, 0.2: 2, 0.9: 1}
  hitting_cards: {0: 1, 0.1: 2, 0.125: 3, 0.15: 4, 0.175: 5, 0.2: 6, 0.225: 7, 0.25: 8}

functions:
  rate: {takes: [count], formula: "filled(count, n, own, circuit, is_stand_in)"}
  # Of 216 chances, the other card gives its share of what the league does. His must give the rest.
  chances:
    takes: [his, count, share]
    formula: 216 * (his - if(is_pitcher, 1 - share, share) * first_of(league_rate(count, n), 0))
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
  grade:
    takes: [games, his_skill]
    formula: if(games > 0 and games >= min(10, most_games / 5), band(glove_grades, his_skill), blank)
  # The chances of a ball that he pulls to one field, or pushes to the other.
  toward: {takes: [side, count], formula: 'count * if(hand = side, 0.65, if(hand = "B", 0.5, 0.35)) / 108'}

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
  worth:
    about: Runs more than outs would make, by Pete Palmer's linear weights.
    formula: 0.55 * walks + 0.7 * singles + two_baggers + 1.3 * three_baggers + 1.65 * hr
  rate_@: {each: [singles, two_baggers, three_baggers, hr, walks, so], formula: rate(@)}
  reaches: rate_singles + rate_two_baggers + rate_three_baggers + rate_hr + rate_walks
  want_@:
    heading: A first guess at his chances
    each: [singles, two_baggers, three_baggers, hr, walks, so]
    formula: max(0, chances(rate_@, @, pitchers_share.@))
    cases:
      - {when: {kind: pitcher}, each: [singles, two_baggers, three_baggers], formula: "max(0, chances(rate_@, @, pitchers_share.@) - fielded.@)"}
  wanted: want_singles + want_two_baggers + want_three_baggers + want_hr + want_walks + want_so
  own_@: {each: [singles, two_baggers, three_baggers, hr, walks, so], formula: "want_@ * room / max(room, wanted)"}
  in_play:
    about: The chances that are left for outs in the field.
    formula: max(0, room - wanted)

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
      is_pitcher: false
      room: 105
      double_plays:
        heading: His outs
        about: Ground ball A, by Bundy's formula.
        formula: min(0.55 * in_play, 1140 * first_of((gidp + 100 * usual_double_plays) / (n + 100), usual_double_plays))
      other_outs: in_play - double_plays
      hand: first_of(bats, "R")
      pace:
        heading: Running and fielding (house)
        about: His steals and triples beside the league's.
        formula: beside_league(first_of(sb, 0) + 3 * three_baggers, n, 100)
      full_games:
        about: Where innings in the field are not known, plate appearances show how much of a game he played.
        formula: min(1, first_of(pa / g / 4, 1))
      games.@: {each: [c, 1b, 2b, 3b, ss], formula: "first_of(games_at.@, 0)"}
      games.@f: {each: [l, c, r], formula: "first_of(games_at.@f, games_at.of / 3, 0)"}
      most_games: max(games.c, games.1b, games.2b, games.3b, games.ss, games.lf, games.cf, games.rf)
      skill_at.@: {each: [1b, 2b, 3b, ss], formula: "skill(glove.@, time_at(glove.@))"}
      skill_at.@f:
        about: A centre fielder gets more chances.
        each: [l, c, r]
        formula: skill_in_outfield
      skill_in_outfield: skill(glove.of, time_at(glove.of) * (1 + 0.3 * games.cf / max(1, glove.of.g)))
      skill_at.c:
        about: By the share of runners that he threw out, or else by his assists.
        formula: >-
          5 * (if(missing(glove.c.sb + glove.c.cs), beside_league(glove.c.a, time_at(glove.c), 60),
          beside_league(glove.c.cs, glove.c.sb + glove.c.cs, 60)) - 1) + trust(time_at(glove.c))
      fielding_text: >-
        join(", ", if(missing(pooled), if(most_games = 0, "dh", ""), "pitchers' hitting card"),
        by_most(games.c, "c-" & fielding.c, games.1b, "1b-" & fielding.1b, games.2b, "2b-" & fielding.2b,
        games.3b, "3b-" & fielding.3b, games.ss, "ss-" & fielding.ss, games.lf, "lf-" & fielding.lf,
        games.cf, "cf-" & fielding.cf, games.rf, "rf-" & fielding.rf))
    ratings:
      stealing:
        formula: if(is_stand_in, "E", first_of(band(steal_grades, 700 * sb / (n + 100)), "D"))
        order: [E, D, C, B, A, AA]
      running:
        formula: '"1-" & if(is_stand_in, 10, clamp(round(12.5 + 3 * ln(pace)), 8, 17))'
        order: [1-8, 1-9, 1-10, 1-11, 1-12, 1-13, 1-14, 1-15, 1-16, 1-17]
        step: 0.5
      fielding.@:
        each: [c, 1b, 2b, 3b, ss, lf, cf, rf]
        formula: grade(games.@, skill_at.@)
        label: fielding at @
        better: lower
        order: [1, 2, 3, 4, 5]
    charts:
      card:
        dice: 2d6
        label: Basic
        columns: [1, 2, 3]
        split: d20
        fit: at_bat
        scale_down: true
        results:
          home_run: {formula: own_hr / 108, label: HOMERUN, better: higher}
          triple: {formula: own_three_baggers / 108, label: TRIPLE, better: higher}
          double: {formula: 0.6 * own_two_baggers / 108, label: DOUBLE, better: higher}
          double_2: {formula: 0.4 * own_two_baggers / 108, label: DOUBLE**, better: higher, counts_as: double}
          single: {formula: 0.4 * own_singles / 108, label: SINGLE, better: higher}
          single_2: {formula: 0.3 * own_singles / 108, label: SINGLE**, better: higher, counts_as: single}
          single_1: {formula: 0.3 * own_singles / 108, label: SINGLE*, better: higher, counts_as: single}
          walk: {formula: own_walks / 108, label: WALK, better: higher, split: false}
          strikeout: {formula: own_so / 108, label: strikeout, better: lower}
          line_out_max: {formula: 1 / 108, label: lo (1b) max, counts_as: out}
          ground_a_ss: {formula: 'toward("R", double_plays)', label: gb (ss) A, counts_as: out}
          ground_a_2b: {formula: 'toward("L", double_plays)', label: gb (2b) A, counts_as: out}
          fly_a: {formula: "min(1, floor(own_hr / 3), floor(other_outs / 10)) / 108", label: fly (rf) A, counts_as: out}
          ground_b: {formula: 0.15 * other_outs / 108, label: gb (3b) B, counts_as: out}
          pop_out: {formula: 0.13 * other_outs / 108, label: popout (2b), counts_as: out}
          line_out: {formula: 0.12 * other_outs / 108, label: lineout (ss), counts_as: out}
          ground_c: {formula: 0.08 * other_outs / 108, label: gb (1b) C, counts_as: out}
          foul_out: {formula: 0.05 * other_outs / 108, label: foulout (c), counts_as: out}
          out: {formula: rest, label: fly (lf) B}
    card:
      badge: box.hand
      blocks:
        - {text: "{fielding_text}", style: bold, align: center, rating: fielding}
        - {text: "stealing {stealing} · running {running}", align: center}
        - {chart: card, label: ""}
      footer: "{box.avg} · {ab} AB · {hr} HR · {rbi} RBI · {sb} SB"

  pitcher:
    reads: pitchers
    keep: {formula: n > 0, about: They faced nobody.}
    steps:
      n: max(bfp - first_of(ibb, 0) - first_of(sh, 0), h + walks + so)
      is_stand_in: first_of(position <> "P", false)
      own:
        about: The share of his card that is his own record. Players like him fill up a small sample (house).
        formula: own_share(-worth, n, regress, circuit, is_stand_in)
      is_pitcher: true
      room: {formula: 76, about: The fielders have 30 of his 108 chances.}
      innings:
        heading: Role, fielding and hitting (house)
        formula: first_of(outs, n - h - walks) / 3
      games: max(1, first_of(g, gs, round(innings / 4)))
      starts: min(games, first_of(gs, if(innings / games >= 4, games, 0)))
      skill_at.p: >-
        2.5 * (beside_league(glove.p.po + glove.p.a, n, 400) - 1)
        - 2 * (beside_league(glove.p.e, glove.p.po + glove.p.a + glove.p.e, 60) - 1)
    ratings:
      usage:
        label: role
        formula: >-
          if(10 * starts < games, "relief", if(10 * starts > 9 * games, "starter",
          if(2 * starts >= games, "starter/relief", "relief/starter")))
        better: neither
        order: [relief, relief/starter, starter/relief, starter]
      fielding.p: {formula: "band(glove_grades, skill_at.p)", label: fielding, better: lower, order: [1, 2, 3, 4, 5]}
      hitting:
        about: Which of the game's eight hitting cards he bats with.
        formula: band(hitting_cards, (first_of(batting.h, 0) + 3) / (first_of(batting.ab, 0) + 35))
        label: hitting card
        order: [1, 2, 3, 4, 5, 6, 7, 8]
    charts:
      card:
        dice: 2d6
        label: Basic
        columns: [4, 5, 6]
        split: d20
        fit: at_bat
        scale_down: true
        results:
          x_ss: {formula: 7 / 108, label: GB (ss) X, <<: &fielders {split: false, fixed: true}}
          x_2b: {formula: 6 / 108, label: GB (2b) X, <<: *fielders}
          x_3b: {formula: 3 / 108, label: GB (3b) X, <<: *fielders}
          x_c: {formula: 3 / 108, label: CATCH-X, <<: *fielders}
          x_cf: {formula: 3 / 108, label: FLY (cf) X, <<: *fielders}
          x_1b: {formula: 2 / 108, label: GB (1b) X, <<: *fielders}
          x_lf: {formula: 2 / 108, label: FLY (lf) X, <<: *fielders}
          x_rf: {formula: 2 / 108, label: FLY (rf) X, <<: *fielders}
          x_p: {formula: 2 / 108, label: GB (p) X, <<: *fielders}
          home_run: {formula: own_hr / 108, label: HOMERUN, better: lower}
          triple: {formula: own_three_baggers / 108, label: TRIPLE, better: lower}
          double: {formula: 0.6 * own_two_baggers / 108, label: DOUBLE, better: lower}
          double_2: {formula: 0.4 * own_two_baggers / 108, label: DOUBLE**, better: lower, counts_as: double}
          single: {formula: 0.4 * own_singles / 108, label: SINGLE, better: lower}
          single_2: {formula: 0.3 * own_singles / 108, label: SINGLE**, better: lower, counts_as: single}
          single_1: {formula: 0.3 * own_singles / 108, label: SINGLE*, better: lower, counts_as: single}
          walk: {formula: own_walks / 108, label: WALK, better: lower, split: false}
          strikeout: {formula: own_so / 108, label: strikeout, better: higher}
          ground_c: {formula: "min(6, 0.2 * in_play) / 108", label: gb (2b) C, counts_as: out}
          fly_c: {formula: "min(4, 0.1 * in_play) / 108", label: fly (rf) C, counts_as: out}
          ground_b: {formula: "min(2, 0.1 * in_play) / 108", label: gb (p) B, counts_as: out}
          pop_out: {formula: "max(0, in_play - 24) / 2 / 108", label: popout (1b), counts_as: out}
          line_out: {formula: "max(0, in_play - 24) / 2 / 108", label: lineout (3b), counts_as: out}
          out: {formula: rest, label: fly (cf) B}
    card:
      border: true
      badge: box.hand
      blocks:
        - {text: "pitcher-{fielding.p} · {usage} · hitting card {hitting}", style: bold, align: center}
        - {chart: card, label: "", highlight: [home_run, triple, double, double_2, single, single_1, single_2, walk]}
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
          single: n * rate_singles
          double: n * rate_two_baggers
          triple: n * rate_three_baggers
          home_run: n * rate_hr
          walk: n * rate_walks
          strikeout: n * rate_so
          on_base: n * reaches
      pitcher: {kind: pitcher, times: n, real: *record}
    rolls:
      column: {dice: d6, go: 'if(roll <= 3, "batters_card", "pitchers_card")'}
      batters_card: {read: batter.card}
      pitchers_card:
        read: pitcher.card
        go: {x_ss: fielder, x_2b: fielder, x_3b: fielder, x_c: fielder, x_cf: fielder,
             x_1b: fielder, x_lf: fielder, x_rf: fielder, x_p: fielder}
      # This stands for the game's fielding charts, with average fielders.
      fielder:
        dice: d300
        go: >-
          if(roll / 10 <= fielded.singles, "single", if(roll / 10 <= fielded.singles + fielded.two_baggers + 0.01, "double",
          if(roll / 10 <= fielded.singles + fielded.two_baggers + fielded.three_baggers + 0.01, "triple", "out")))
    lines:
      on_base: walk + single + double + triple + home_run
    stress: {on_base: 2, strikeout: 1.5}
    within: {on_base: 2.5, single: 4, double: 2, triple: 2, home_run: 4, walk: 4, strikeout: 6}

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
            - {show: fielding_text, label: Fielding, align: left, width: 4, rating: fielding}
            - {show: bats, label: Bats}
            - stealing
            - running
            - {show: ab, label: AB, style: quiet}
            - {show: box.avg, label: AVG, style: quiet}
            - {show: hr, label: HR, style: quiet}
        - where: {role: pitcher}
          sort: [-starts, -n, id]
          roster:
            - {show: name, label: Pitchers, style: bold, align: left, width: 4}
            - {show: usage, label: Role, align: left, width: 4}
            - {show: throws, label: Throws}
            - {show: fielding.p, label: Fielding}
            - {show: hitting, label: Hitting}
            - {show: gs, label: GS, style: quiet}
            - {show: box.ip, label: IP, style: quiet}
            - {show: box.era, label: ERA, style: quiet}
      footer: Fielding, stealing, running and the pitchers' hitting cards are by our house rules.
