# Ratings for Deadball: Baseball With Dice, by W. M. Akers (second edition, Modern Era).
# You need the game. The rulebook was not seen: the rules come from fans' programs, which
# docs/deadball.md credits. "House" marks a rule of our own. statcards is not affiliated with it.
format: 2
name: deadball
title: Deadball
about: Roster sheets and cards for W. M. Akers's game, which you need in order to play.
credits: ["For Deadball: Baseball With Dice, by W. M. Akers. Not affiliated with its makers."]
unit: points of a target, steps of the pitch die, or traits

parameters:
  full_pa: {value: 250, least: 0, about: With fewer plate appearances he is rated from his career.}
  full_innings: {value: 50, least: 0, about: The same for a pitcher.}
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer at-bats or outs is filled up from those of players like him. 0 leaves it bare.}
  weak: {bt: 20, obt: 25, pitcher_bt: 10, pitcher_obt: 15}   # for one who never batted (house)
  few_outs: {value: 30, about: With fewer outs the die is d4 at best (house).}
  short_season: {value: 140, about: A league with fewer games is scaled up to 162 (house).}
  most_scaling: {value: 3, least: 1}
  contact: {plus: 35, minus: 10}                 # doubles
  steals: 20
  defense: {plus: 0.998, minus: 0.95, chances: 100, first_year: 1920}   # the last two are house
  tough: {games: 150, catcher: 130}
  strikeouts: 10                                 # for each nine innings
  control: {plus: 2, minus: 4}                   # walks for each nine innings
  stamina: {starter: 200, reliever: 70}          # innings
  roster: {bench: 5, starters: 5, bullpen: 7}

tables:                        # each key is the least that earns its entry
  power: {0: P--, 5: P-, 10.000001: "", 25: P+, 35: P++}
  dice: {0: d20, 2: d12, 3: d8, 4: d4, 5: -d4, 6: -d8, 7: -d12, 8: -d20}

functions:
  his_share: {takes: [successes, tries], formula: "own_share(successes, tries, regress, missing(pooled))"}
  target:
    takes: [successes, tries, weak]
    formula: if(tries > 0, round(100 * filled(successes, tries, his_share(successes, tries), missing(pooled))), weak)
  pick: {takes: [season, career], formula: "first_of(if(from_career, career, season), season, 0)"}
  in_162: {takes: [season, to_date], formula: "if(from_career, to_date * 162 / max(career.g, 1), season * scaling)"}
  in_league: {takes: [count], formula: "if(missing(no_opponents), count, blank)"}
  # Whether he has most games at a position, among the team's batters who are still free.
  takes_it:
    takes: [games, taken]
    formula: first_of(place(if(games > 0 and missing(pooled) and not taken, games, blank), team) = 1, false)

steps:
  scaling:
    about: A short season's counts are scaled up (house).
    formula: first_of(if(league_games < short_season, min(most_scaling, 162 / league_games), 1), 1)
  is_all_time: missing(year) and team_games > 200
  own_bt:
    about: The share of his BT that is his own record. Players like him fill up a small sample (house).
    formula: his_share(hits, at_bats)
  bt_formula: target(hits, at_bats, weak_bt)
  obt_formula: target(hits + free_passes, at_bats + free_passes + flies, weak_obt)

ratings:
  bt: {formula: bt_formula, label: BT, format: "00", whole: true, least: 0, most: 100}
  obt:
    about: It is never below BT (house).
    formula: max(bt_formula, obt_formula)
    label: OBT
    format: "00"
    whole: true
    least: 0
    most: 100

explain:
  faced: His own record alone rates him, or his career so far if he played little.

kinds:
  batter:
    reads: batters
    keep: {formula: missing(pooled), about: "In Deadball, each pitcher bats from his own line."}
    steps:
      from_career:
        about: With too few plate appearances, his career up to this season stands in.
        formula: not missing(career.pa) and (pa * scaling < full_pa or first_of(is_all_time, false))
      provisional: if(from_career, career.pa, pa * scaling) < full_pa
      at_bats: pick(ab, career.ab)
      hits: pick(h, career.h)
      free_passes: pick(bb, career.bb) + pick(recorded.hbp, career.hbp)
      flies: pick(sf, career.sf)
      weak_bt: weak.bt
      weak_obt: weak.obt
      homers: in_162(hr, career.hr)
      two_baggers: in_162(doubles, career.doubles)
      stolen: in_162(sb, career.sb)
      chances: glove.all.po + glove.all.a + glove.all.e
      fielding: >-
        if(chances >= max(1, defense.chances) and first_of(year >= defense.first_year, true),
        (glove.all.po + glove.all.a) / chances, blank)
      games: if(first_of(is_all_time, false), g * 162 / team_games, g * scaling)

      # The line-up: each position in turn takes the free man with most games there (house).
      anywhere_outfield: games_at.of / 3
      at_c: takes_it(games_at.c, false)
      at_ss: takes_it(games_at.ss, at_c)
      at_2b: takes_it(games_at.2b, at_c or at_ss)
      at_cf: takes_it(first_of(games_at.cf, anywhere_outfield), at_c or at_ss or at_2b)
      up_the_middle: at_c or at_ss or at_2b or at_cf
      at_3b: takes_it(games_at.3b, up_the_middle)
      at_rf: takes_it(first_of(games_at.rf, anywhere_outfield), up_the_middle or at_3b)
      at_lf: takes_it(first_of(games_at.lf, anywhere_outfield), up_the_middle or at_3b or at_rf)
      at_1b: takes_it(games_at.1b, up_the_middle or at_3b or at_rf or at_lf)
      fields: >-
        first(list(if(at_c, "C", ""), if(at_ss, "SS", ""), if(at_2b, "2B", ""), if(at_cf, "CF", ""),
        if(at_3b, "3B", ""), if(at_rf, "RF", ""), if(at_lf, "LF", ""), if(at_1b, "1B", "")))
      fills_in: >-
        first_of(place(if(missing(position), pa, blank), team) <= 8 - total(not missing(fields), team), false)
      bench_place: place(if(missing(fields) and not fills_in and missing(pooled), pa, blank), team)
      block: if(missing(bench_place), "lineup", if(bench_place <= roster.bench, "bench", "reserve"))
      plays: >-
        first_of(fields, if(bench_place = 1 and total(games_at.dh, team) > total(g, team) / 40, "DH", blank), pos)
    ratings:
      traits:
        about: T+ goes by the season alone, not by his career (house). A provisional card has no other traits.
        formula: >-
          list(if(provisional, "", band(power, homers)),
          if(provisional, "", if(two_baggers >= contact.plus, "C+", if(two_baggers < contact.minus, "C-", ""))),
          if(provisional, "", if(stolen >= steals, "S+", if(stolen = 0, "S-", ""))),
          if(provisional, "", if(fielding >= defense.plus, "D+", if(fielding < defense.minus, "D-", ""))),
          if(games >= if(pos = "C", tough.catcher, tough.games), "T+", ""))
      pos:
        formula: >-
          first_of(first(by_most(games_at.c, "C", games_at.1b, "1B", games_at.2b, "2B",
          games_at.3b, "3B", games_at.ss, "SS", games_at.lf, "LF", games_at.cf, "CF",
          games_at.rf, "RF", games_at.dh, "DH", games_at.of, "LF")), "UT")
        label: position
        better: neither
        order: [C, 1B, 2B, 3B, SS, LF, CF, RF, DH, UT]
      hand: {formula: 'first_of(if(bats = "B", "S", bats), "R")', label: L/R, better: neither, order: [L, R, S]}
    notes:
      by_career: {when: from_career and not provisional and not missing(year), say: Rated from his career to date.}
      too_few: {when: provisional, say: "Provisional: too few plate appearances for traits."}
      padded: {when: own_bt < 1, say: "House rule: a small sample, filled up from players like him."}
      scaled: {when: scaling > 1 and not from_career, say: "House rule: a short season, scaled to 162 games."}
      no_hand: {when: missing(bats), say: His side is not known; he bats right.}
      tough_season: {when: 'has(traits, "T+")', say: "House rule: T+ goes by this season's games."}
      no_steals: {when: missing(stolen) and not provisional, say: Steals not recorded; no speed trait.}
    card:
      badge: pos
      blocks:
        - big: [bt, obt]
        - grid: [{show: traits, label: Traits, missing: none}]
        - stats: [{show: hand, label: Bats}, box.avg, box.obp, hr, doubles, sb]

  pitcher:
    reads: pitchers
    steps:
      from_career:
        about: He bats by the batters' rules, and so nearly always from his career.
        formula: not missing(career_batting.pa) and first_of(batting.pa, 0) * scaling < full_pa
      at_bats: pick(batting.ab, career_batting.ab)
      hits: pick(batting.h, career_batting.h)
      free_passes: pick(batting.bb, career_batting.bb) + pick(batting.hbp, career_batting.hbp)
      flies: pick(batting.sf, career_batting.sf)
      weak_bt: weak.pitcher_bt
      weak_obt: weak.pitcher_obt
      innings: outs / 3 * if(first_of(is_all_time, false), 162 / team_games, scaling)
      by_career:
        about: With too few innings, his career up to this season stands in.
        formula: not missing(career.outs) and (innings < full_innings or first_of(is_all_time, false))
      sample: if(by_career, career.outs, outs)
      provisional: if(by_career, sample / 3, innings) < full_innings
      earned: first_of(if(by_career, career.er, er), er)
      own_era: own_share(-earned, sample, regress)
      era: if(sample > 0 or own_era < 1, round(27 * filled(earned, sample, own_era), 2), if(earned > 0, 8, 5))
      k_rate: if(provisional or sample = 0, blank, 27 * if(by_career, career.so, recorded.so) / sample)
      bb_rate: if(provisional or sample = 0, blank, 27 * if(by_career, career.bb, recorded.bb) / sample)

      # The staff: starters by their starts, and the bullpen by its games (house).
      turn: place(if(first_of(gs, pos = "SP") > 0, first_of(gs, outs), blank), team)
      starts: first_of(turn <= roster.starters, false)
      call: place(if(starts, blank, first_of(g, 0)), team)
      block: if(starts, "starter", if(call <= roster.bullpen, "bullpen", "reserve"))
    ratings:
      pitch_die:
        about: With very few outs it is d4 at best (house).
        formula: band(dice, if(sample < few_outs, max(era, 4), era))
        label: pitch die
        also: [pd, die]
        order: [-d20, -d12, -d8, -d4, d4, d8, d12, d20]
        step: 2
      traits:
        about: GB+ needs a ground-ball rate, which a season lacks. Give it as a house rating.
        formula: >-
          list(if(k_rate >= strikeouts, "K+", ""),
          if(bb_rate < control.plus, "CN+", if(bb_rate >= control.minus, "CN-", "")),
          if(innings >= if(pos = "SP", stamina.starter, stamina.reliever), "ST+", ""))
      pos:
        formula: if(first_of(2 * gs >= g, outs / g >= 12, innings >= 100), "SP", "RP")
        label: position
        better: neither
        order: [SP, RP]
      hand: {formula: 'if(first_of(throws, "R") = "L", "L", "R")', label: L/R, better: neither, order: [L, R]}
    notes:
      career_to_date: {when: by_career and not provisional and not missing(year), say: Rated from his career to date.}
      too_few: {when: provisional, say: "Provisional: too few innings for traits."}
      capped: {when: sample < few_outs and era < 4, say: "House rule: with so few outs, d4 at best."}
      padded: {when: own_bt < 1, say: "House rule: his batting is filled up from other pitchers'."}
      filled_up: {when: own_era < 1, say: "House rule: his ERA is filled up from pitchers like him."}
      scaled: {when: scaling > 1 and not by_career, say: "House rule: a short season, scaled to 162 games."}
      no_hand: {when: missing(throws), say: His hand is not known; he throws right.}
    card:
      border: true
      badge: pos
      blocks:
        - big: pitch_die
        - grid: [{show: traits, label: Traits, missing: none}, {show: "{bt:00}/{obt:00}", label: BT/OBT, rating: bt}]
        - stats: [{show: hand, label: Throws}, box.wl, box.era, box.ip, so]

# For `statcards check`, `odds` and `replay`: the swing alone, without traits, hands or the hit table.
plays:
  at_bat:
    sides:
      batter: {kind: batter, times: pa, real: &record {hit: in_league(h), walk: "in_league(bb + first_of(hbp, 0))"}}
      pitcher: {kind: pitcher, times: bfp, real: *record}
    rolls:
      swing:
        dice: {swing: d100, pitch: pitcher.pitch_die}
        go: if(roll <= batter.bt, "hit", if(roll <= batter.obt, "walk", "out"))
    league: if(first_of(year, 0) >= 1997, "", league)
    per: 600
    within: {}                 # the published targets are not made to give back a record

card:
  subtitle: "{box.team}"

pages:
  group:
    - subtitle: "{game} · {box.standing}"
      blocks:
        - side_by_side:
            - stack:
                - where: {block: lineup}
                  sort: [-obt, id]
                  roster: &batters
                    - {show: &marked ["{name}", {text: †, when: provisional}], label: Line-up, style: bold, align: left, width: 4}
                    - &pos {show: plays, label: Pos}
                    - &hand {show: hand, label: L/R}
                    - bt
                    - obt
                    - &traits {show: traits, label: Traits, align: left, missing: "", width: 3}
                - where: {block: bench}
                  sort: bench_place
                  roster: [{show: *marked, label: Bench, style: bold, align: left, width: 4}, *pos, *hand, bt, obt, *traits]
                - where: {block: reserve, role: batter}
                  sort: bench_place
                  roster: [{show: *marked, label: Reserves, style: bold, align: left, width: 4}, *pos, *hand, bt, obt, *traits]
            - stack:
                - where: {block: starter}
                  sort: turn
                  roster:
                    - &role {show: pos, label: Pos}
                    - {show: *marked, label: Starters, style: bold, align: left, width: 4}
                    - &die {show: pitch_die, label: PD}
                    - *hand
                    - bt
                    - obt
                    - *traits
                - where: {block: bullpen}
                  sort: call
                  roster: [*role, {show: *marked, label: Bullpen, style: bold, align: left, width: 4}, *die, *hand, bt, obt, *traits]
                - where: {block: reserve, role: pitcher}
                  sort: call
                  roster: [*role, {show: *marked, label: Reserves, style: bold, align: left, width: 4}, *die, *hand, bt, obt, *traits]
      footer:
        - {text: "† Provisional: too little play for traits.", when: provisional}
        - The line-up bats in this order, and the pitcher or the DH ninth.
        - The choice of players and their order are house rules; change them as you like.

examples:
  - rows:
      - {name: Babe Ruth, year: 1927, bats: L, g: 151, pa: 691, ab: 540, h: 192, doubles: 29, hr: 60, sb: 7, bb: 137, hbp: 0}
      - {name: Carl Crawford, year: 2006, bats: L, g: 151, pa: 652, ab: 600, h: 183, doubles: 20, hr: 18, sb: 58, bb: 37, hbp: 4, sf: 2}
      - {name: Mariano Rivera, role: pitcher, year: 2005, g: 71, gs: 0, outs: 235, er: 12, so: 80, bb: 18}
    expect:
      Babe Ruth: {bt: 36, obt: 49, traits: [P++, T+]}
      Carl Crawford: {bt: 31, obt: 35, traits: [S+, T+]}
      Mariano Rivera: {pitch_die: d20, bt: 10, obt: 15, traits: [ST+], pos: RP}
