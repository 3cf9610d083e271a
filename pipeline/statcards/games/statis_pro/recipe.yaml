# Player cards for Statis Pro Baseball, by Jim Barnes (Avalon Hill, 1978-92). You need the game.
# The rulebook was not seen: the rules come from fans' programs, which docs/statis-pro.md credits.
# "House" marks a rule of our own. statcards is not affiliated with the game's makers.
format: 2
name: statis-pro
title: Statis Pro Baseball
about: Batter and pitcher cards for Jim Barnes's game, which you need in order to play.
credits: ["For Statis Pro Baseball, by Jim Barnes. Not affiliated with its makers."]
unit: numbers of 64, or steps of a rating

parameters:
  method:
    value: solved
    choices: [solved, fixed]
    about: solved fits the cards to their league (house); fixed mixes better with printed sets.
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer plate appearances is filled up from those of players like him. 0 leaves it bare.}
  fixed: {scale: 128, singles: 11, strikeouts: 11, walks: 7}
  ibb_share: {value: 0.1, least: 0, most: 1, about: The share of walks taken to be intentional if unknown.}
  pb_outs: {value: 45, about: With fewer outs than this a pitcher is at best 2-7 (house).}
  wild_scale: {value: 160, about: Turns wild pitches and balks into numbers.}
  most_wild: {value: 3, least: 0, most: 20, whole: true}
  power_homers: {value: 15, about: Home runs in a full season that make a batter P.}
  power_numbers: {value: 4, about: Or this many HR numbers.}
  bd_takes_homer: {value: false, about: The fans' rules take one HR number off a BD 2 card. We do not (house).}
  few_games: {value: 10, about: With fewer at a position he is at best E5 and T2 or TC.}
  arm_games: {value: 40, about: With fewer in the outfield he is at best T3 (house).}
  few_tries: {value: 20, about: With fewer steals tried against him a catcher is TB.}
  cd_games: {value: 80, about: CD needs more games than this at a position.}
  cd_pitcher_games: 20
  worst_era: 6
  most_endurance: 20
  least_sr: 12
  least_rr: 3
  usual_scale: {value: 124.2, least: 1, about: The scale when there are no pitchers to solve it from.}
  usual_singles: {value: 0.68, about: The share of hits when there are no batters to count it from.}

tables:                        # each key is the least that earns its entry
  pb_range: {0: 9, 0.05000001: 8, 0.15000001: 7, 0.45000001: 6, 0.85000001: 5}
  pb_ways: {5: 10, 6: 15, 7: 21, 8: 26, 9: 30}         # of two dice's 36
  pb_top: {2-5: 5, 2-6: 6, 2-7: 7, 2-8: 8, 2-9: 9}
  speed: {0: 1, 1: 2, 10: 3, 20: 4, 30: 5}             # stolen bases
  running: {0: 1, 0.225: 2, 0.25: 3, 0.375: 4, 0.4: 5} # runs for each time on base
  letters: {1: E, 2: D, 3: C, 4: B, 5: A}
  infield_singles: {1: 0, 4: 1, 5: 2}                  # by OBR, where 5 is A
  hit_and_run: {0: 2, 1: 1, 3: 0}                      # K numbers
  sacrifice: {0: DD, 2: CC, 5: BB, 8: AA}
  injury: {-9999: 0, 1: 1, 2: 2, 4: 3, 6: 4, 11: 5, 21: 6, 31: 7, 81: 8}   # games missed
  deep_drive: {0: 0, 25: 1, 30: 2}                     # home runs
  outfield_arm: {0: 2, 5: 3, 10: 4, 15: 5}             # assists in 162 games
  catcher_arm: {0: TC, 0.30000001: TB, 0.40000001: TA} # share caught stealing
  # Fielding average in points.
  errors_1b: {0: 10, 955: 9, 960: 8, 965: 7, 970: 6, 975: 5, 980: 4, 985: 3, 990: 2, 995: 1}
  errors_3b: {0: 10, 906: 9, 916: 8, 926: 7, 936: 6, 946: 5, 956: 4, 966: 3, 976: 2, 986: 1}
  errors_of: {0: 10, 910: 9, 920: 8, 930: 7, 940: 6, 950: 5, 960: 4, 970: 3, 980: 2, 990: 1}
  errors_other: {0: 10, 905: 9, 915: 8, 925: 7, 935: 6, 945: 5, 955: 4, 965: 3, 975: 2, 985: 1}
  # Double plays in 162 games; assists at first base and in the outfield.
  cd_1b: {0: 0, 104: 1, 118: 2}
  cd_2b: {0: 0, 129: 1, 137: 2}
  cd_ss: {0: 0, 97: 1, 106: 2}
  cd_3b: {0: 0, 28: 1, 43: 2}
  cd_c: {0: 0, 9: 1, 11: 2}
  cd_of: {0: 0, 8: 1, 12: 2}
  cd_p: {0: 0, 6: 1, 12: 2}

functions:
  rate: {takes: [count], formula: "filled(count, n, own, league, is_stand_in)"}
  in_a_season: {takes: [count], formula: "round(count * 162 / max(first_of(team_games, 162), 1))"}
  error_grade:                 # E5 where his fielding is not known (house)
    takes: [at, games, table]
    formula: >-
      if(first_of(at.g, games, 0) = 0, blank, first_of(max(if(at.g < few_games, 5, 0),
      if(at.e = 0 and at.po + at.a > 0, 0,
      band(table, round(1000 * (at.po + at.a) / (at.po + at.a + at.e))))), 5))
  clutch:
    takes: [count, games, table]
    formula: if(in_a_season(games) > cd_games, band(table, round(count * 162 / games)), 0)
  # Hits go a little more often to the field that he pulls to.
  pulled: {takes: [hits], formula: "if(hits = 0, 0, floor(hits / 3) + 1)"}
  middle: {takes: [hits], formula: floor((hits + 1) / 3)}
  opposite: {takes: [hits], formula: "max(0, floor((hits - 1) / 3))"}
  left:
    takes: [hits, side]
    formula: if(side = "R", pulled(hits), if(side = "L", opposite(hits), middle(hits)))
  center: {takes: [hits, side], formula: 'if(side = "S", floor((hits + 2) / 3), middle(hits))'}
  right: {takes: [hits, side], formula: "hits - left(hits, side) - center(hits, side)"}
  listed: {takes: [place, games, rating], formula: 'place & "-" & games & " " & rating'}

steps:
  walks:
    about: Intentional walks are the manager's to give, so they come off.
    formula: bb - first_of(recorded.ibb, round(ibb_share * bb))
  is_fixed: method = "fixed"
  own:
    about: The share of his card that is his own record. Players like him fill up a small sample (house).
    formula: own_share(sample_worth, n, regress, league, is_stand_in)

notes:
  filled_up: {when: own < 1, say: "House rule: a small sample, filled up from players like him."}

explain:
  faced: >-
    Each play is read from the batter's card or from the pitcher's, so his numbers are those that give back
    his record against his league's cards.

kinds:
  batter:
    reads: batters
    keep: {formula: n > 0, about: They never came to the plate.}
    steps:
      n: ab + walks + first_of(recorded.hbp, 0) + first_of(sf, 0)
      singles: h - doubles - triples - hr
      sample_worth:
        about: Runs more than outs would make, by Pete Palmer's linear weights.
        formula: 0.7 * h + 0.3 * doubles + 0.6 * triples + 0.95 * hr + 0.55 * (walks + first_of(recorded.hbp, 0))
      is_stand_in: is_pitchers
      rate_h: rate(h)
      rate_2b: rate(doubles)
      rate_3b: rate(triples)
      rate_hr: rate(hr)
      rate_k: rate(so)
      rate_w: rate(walks)
      league_n: league_total(n)
      scale:
        about: A rate times this gives numbers. The pitchers' cards decide about half the plays.
        formula: >-
          if(is_fixed, fixed.scale,
          first_of(league_total(pitchers.n) / league_total(pitchers.left_to_batters), usual_scale))
      off_singles:
        about: What the pitchers' cards supply comes off, at half the league's rate.
        formula: if(is_fixed, fixed.singles, scale / 2 * league_total(singles) / league_n)
      off_k: if(is_fixed, fixed.strikeouts, scale / 2 * league_total(so) / league_n)
      off_w: if(is_fixed, fixed.walks, scale / 2 * league_total(walks) / league_n)
      want_2b: round(scale * rate_2b)
      want_3b: round(scale * rate_3b)
      want_hr: round(scale * rate_hr)
      want_1b:
        about: Hits are rounded once, and singles take what the long hits leave (house).
        formula: max(0, round(scale * rate_h - off_singles) - want_2b - want_3b - want_hr)
      want_k: max(0, round(scale * rate_k - off_k))
      want_w: max(0, round(scale * rate_w - off_w))
      want_hpb: round(scale * rate(first_of(recorded.hbp, 0)))
      wanted: want_1b + want_2b + want_3b + want_hr + want_k + want_w + want_hpb
      own_1b:
        about: If they come to more than the card's 64 numbers, all shrink to fit.
        formula: fit(64, 1, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      own_2b: fit(64, 2, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      own_3b: fit(64, 3, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      own_hr: fit(64, 4, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      own_k: fit(64, 5, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      own_w: fit(64, 6, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      own_hpb: fit(64, 7, want_1b, want_2b, want_3b, want_hr, want_k, want_w, want_hpb)
      is_pitchers: not missing(pooled) or first_of(position = "P", false)
      side: if(not missing(pooled), "S", first_of(if(bats = "B", "S", bats), "R"))
      speed_grade: if(missing(pooled), first_of(band(speed, in_a_season(sb)), 3), 1)
      running_grade: >-
        if(missing(pooled), max(speed_grade,
        first_of(band(running, rate(r) / rate(h + bb + first_of(recorded.hbp, 0))), 3)), 1)
      infield: min(band(infield_singles, running_grade), floor(own_1b / 2))
      homers: in_a_season(hr)
      e_c: error_grade(glove.c, games_at.c, errors_other)
      e_1b: error_grade(glove.1b, games_at.1b, errors_1b)
      e_2b: error_grade(glove.2b, games_at.2b, errors_other)
      e_3b: error_grade(glove.3b, games_at.3b, errors_3b)
      e_ss: error_grade(glove.ss, games_at.ss, errors_other)
      outfield: first_of(glove.of.g, first_of(games_at.of, 0) + first_of(games_at.lf, 0) + first_of(games_at.cf, 0) + first_of(games_at.rf, 0))
      e_of: error_grade(glove.of, outfield, errors_of)
      cd_at_c: first_of(clutch(glove.c.dp, glove.c.g, cd_c), 0)
      cd_at_1b: first_of(clutch(glove.1b.a, glove.1b.g, cd_1b), 0)
      cd_at_2b: first_of(clutch(glove.2b.dp, glove.2b.g, cd_2b), 0)
      cd_at_3b: first_of(clutch(glove.3b.dp, glove.3b.g, cd_3b), 0)
      cd_at_ss: first_of(clutch(glove.ss.dp, glove.ss.g, cd_ss), 0)
      cd_at_of: first_of(clutch(glove.of.a, glove.of.g, cd_of), 0)

      # What the pitchers' formulas add up.
      all_hits: n * (own_1b + own_2b + own_3b + own_hr)
      all_k: n * own_k
      all_w: n * own_w

      # For the card.
      cd_text: >-
        cd & first_of(" (" & first(by_most(cd_at_c, "C", cd_at_1b, "1B", cd_at_2b, "2B",
        cd_at_3b, "3B", cd_at_ss, "SS", cd_at_of, "OF")) & ")", "")
      fielding_text: >-
        join(", ", by_most(
        first_of(glove.c.g, games_at.c), listed("C", first_of(glove.c.g, games_at.c), join(" ", fielding.C, arm.C)),
        first_of(glove.1b.g, games_at.1b), listed("1B", first_of(glove.1b.g, games_at.1b), fielding.1B),
        first_of(glove.2b.g, games_at.2b), listed("2B", first_of(glove.2b.g, games_at.2b), fielding.2B),
        first_of(glove.3b.g, games_at.3b), listed("3B", first_of(glove.3b.g, games_at.3b), fielding.3B),
        first_of(glove.ss.g, games_at.ss), listed("SS", first_of(glove.ss.g, games_at.ss), fielding.SS),
        outfield, listed("OF", outfield, join(" ", fielding.OF, arm.OF)),
        games_at.dh, "DH-" & games_at.dh))
    ratings:
      obr: {formula: "lookup(letters, running_grade)", label: OBR, order: [E, D, C, B, A]}
      sp: {formula: "lookup(letters, speed_grade)", label: SP, order: [E, D, C, B, A]}
      hit_and_run: {formula: "band(hit_and_run, own_k)", label: H&R, order: [0, 1, 2]}
      cd:
        formula: max(cd_at_c, cd_at_1b, cd_at_2b, cd_at_3b, cd_at_ss, cd_at_of)
        label: CD
        order: [0, 1, 2]
      sac:
        formula: first_of(band(sacrifice, if(missing(pooled), in_a_season(sh), round(600 * sh / n))), "CC")
        label: SAC
        order: [DD, CC, BB, AA]
      inj:
        formula: if(missing(pooled), band(injury, 162 - in_a_season(g)), blank)
        label: Inj
        better: lower
        order: [0, 1, 2, 3, 4, 5, 6, 7, 8]
      cht:
        formula: if(is_pitchers, "P", side & if(homers >= power_homers or own_hr >= power_numbers, "P", "N"))
        label: Cht
        better: neither
        order: [P, LN, RN, SN, LP, RP, SP]
      bd: {formula: "if(missing(pooled), band(deep_drive, homers), 0)", label: BD, order: [0, 1, 2]}
      fielding.C: &errors
        formula: '"E" & e_c'
        label: errors at C
        better: lower
        order: [E0, E1, E2, E3, E4, E5, E6, E7, E8, E9, E10]
      fielding.1B: {<<: *errors, formula: '"E" & e_1b', label: errors at 1B}
      fielding.2B: {<<: *errors, formula: '"E" & e_2b', label: errors at 2B}
      fielding.3B: {<<: *errors, formula: '"E" & e_3b', label: errors at 3B}
      fielding.SS: {<<: *errors, formula: '"E" & e_ss', label: errors at SS}
      fielding.OF: {<<: *errors, formula: '"E" & e_of', label: errors at OF}
      arm.C:
        formula: >-
          if(missing(e_c), blank, first_of(if(glove.c.g < few_games, "TC",
          if(glove.c.sb + glove.c.cs < few_tries, "TB",
          band(catcher_arm, glove.c.cs / (glove.c.sb + glove.c.cs)))), "TB"))
        label: arm at C
        order: [TC, TB, TA]
      arm.OF:
        formula: >-
          if(missing(e_of), blank, "T" & first_of(if(glove.of.g < few_games, 2,
          min(if(glove.of.g < arm_games, 3, 5), band(outfield_arm, 162 * glove.of.a / glove.of.g))), 3))
        label: arm at OF
        order: [T2, T3, T4, T5]
    charts:
      results:
        dice: d88
        results:
          1Bf: {formula: infield / 64, better: higher}
          1B7: {formula: "left(own_1b - infield, side) / 64", better: higher}
          1B8: {formula: "center(own_1b - infield, side) / 64", better: higher}
          1B9: {formula: "right(own_1b - infield, side) / 64", better: higher}
          2B7: {formula: "left(own_2b, side) / 64", better: higher}
          2B8: {formula: "center(own_2b, side) / 64", better: higher}
          2B9: {formula: "right(own_2b, side) / 64", better: higher}
          3B8: {formula: own_3b / 64, better: higher}
          HR: {formula: "max(0, own_hr - (bd_takes_homer and bd = 2)) / 64", better: higher}
          K: {formula: own_k / 64, better: lower}
          W: {formula: own_w / 64, better: higher}
          HPB: {formula: own_hpb / 64, better: higher}
          Out: rest
      bd_ranges:               # for the editions from 1988 on
        dice: d88
        label: BD ranges
        scale_down: true
        results:
          2B: first_of(round(64 * rate_2b / rate_h), 0) / 64
          3B: first_of(round(64 * rate_3b / rate_h), 0) / 64
          HR: first_of(round(64 * rate_hr / rate_h), 0) / 64
          none: rest
    notes:
      overflow: {when: wanted > 64, say: His numbers came to more than 64 and were cut to fit.}
      rare_strikeouts:
        when: scale * rate_k - off_k < -1
        say: He strikes out more often than he did, since pitchers' cards give some.
      keeps_homer: {when: bd = 2 and not bd_takes_homer, say: "House rule: no HR number is taken off for BD 2."}
      no_hand: {when: missing(bats) and missing(pooled), say: His side is not known; he bats right.}
      no_steals: {when: missing(sb) and missing(pooled), say: Steals not recorded; SP is C.}
      no_sacrifices: {when: missing(sh), say: Sacrifices not recorded; SAC is CC.}
      no_fielding:
        when: missing(glove.all.e) and not missing(first_of(e_c, e_1b, e_2b, e_3b, e_ss, e_of))
        say: Fielding not recorded; he is E5.
    card:
      badge: {show: cht, label: Cht}
      blocks:
        - {text: "{fielding_text}", style: bold, align: center, when: fielding_text}
        - stats: [obr, sp, hit_and_run, {show: cd_text, rating: cd, label: CD}, sac, inj, bd]
        - {chart: results, columns: 2, label: "", highlight: HR}
        - stats: [{show: bd_ranges.2B, label: BD 2B}, {show: bd_ranges.3B, label: BD 3B}, {show: bd_ranges.HR, label: BD HR}]
      footer: "{box.avg} · {ab} AB · {hr} HR · {rbi} RBI · {sb} SB"

  pitcher:
    reads: pitchers
    keep: {formula: n > 0, about: They faced nobody.}
    steps:
      n: bfp - (bb - walks) - first_of(sh, 0)
      scaled_n:
        about: Before 1970 the bunts that he faced are not known, so the league's share comes off.
        formula: n * clamp(first_of(batted / league_n, 1), 0.9, 1.1)
      league_n: league_total(n)
      sample_worth: -(0.7 * h + 0.95 * first_of(hr, 0) + 0.55 * walks)
      is_stand_in: first_of(position <> "P", false)
      era: if(outs > 0, 27 * er / outs, 9999)
      standing:
        about: >-
          The share of the league's batters who met a better ERA than his, and half of his own.
          Of two with the same ERA, the one with more outs comes first.
        formula: (league_before(n, era - outs / 1e9) + n / 2) / league_n
      top: min(band(pb_range, standing), if(outs < pb_outs, 7, 9))
      q: {about: The chance that his card is the one read., formula: "lookup(pb_ways, top) / 36"}
      own_wp: min(most_wild, round(wild_scale * rate(first_of(wp, 0)) * n / (scaled_n * q)))
      own_bk: min(most_wild, round(wild_scale * rate(first_of(bk, 0)) * n / (scaled_n * q)))
      room: 64 - own_wp - own_bk - 1
      d: {about: "BK, PB and WP start the play again.", formula: 64 - q * (64 - room)}
      batted: league_total(batters.n)
      hit_rate:
        about: His rates, scaled so that the pitchers' totals are the batters'.
        formula: rate(h) * first_of(league_total(batters.h) / batted / league_rate_h, 1)
      k_rate: rate(so) * first_of(league_total(batters.so) / batted / league_rate_k, 1)
      w_rate: rate(walks) * first_of(league_total(batters.walks) / batted / league_rate_w, 1)
      league_rate_h: league_total(h) / league_n
      league_rate_k: league_total(so) / league_n
      league_rate_w: league_total(walks) / league_n
      mean_h:
        about: The numbers on the league's average batter card.
        formula: >-
          first_of(league_total(batters.all_hits) / batted,
          usual_scale * (1 - usual_singles / 2) * league_rate_h)
      mean_k: first_of(league_total(batters.all_k) / batted, usual_scale / 2 * league_rate_k)
      mean_w: first_of(league_total(batters.all_w) / batted, usual_scale / 2 * league_rate_w)
      want_1b:
        about: What his card must add to that one. Singles make up all his hits (house).
        formula: max(0, round((d * hit_rate - (1 - q) * mean_h) / q))
      want_k: max(0, round((d * k_rate - (1 - q) * mean_k) / q))
      want_w: max(0, round((d * w_rate - (1 - q) * mean_w) / q))
      own_1b: fit(room, 1, want_1b, want_k, want_w)
      own_k: fit(room, 2, want_1b, want_k, want_w)
      own_w: fit(room, 3, want_1b, want_k, want_w)
      infield: min(1, floor(own_1b / 2))
      games: first_of(g, gs, max(1, round(outs / 9)))
      started: min(games, first_of(gs, if(outs / games >= 12, games, 0)))
      is_starter: starts >= relief
      stamina: >-
        round(1.75 * min(era, worst_era)
        + (h + bb) / max(1, if(is_starter, starts + relief / 2, relief + 2 * starts)))
      e_p: error_grade(glove.p, 1, errors_other)

      # What the batters' formulas add up.
      left_to_batters: n * (1 - q) / d
    ratings:
      pb: {formula: '"2-" & top', label: PB range, order: [2-5, 2-6, 2-7, 2-8, 2-9], step: 4}
      sr:
        formula: if(starts = 0, 0, clamp(stamina, least_sr, most_endurance))
        label: SR
        whole: true
      rr:
        formula: >-
          min(most_endurance,
          if(is_starter, if(relief = 0, 0, round(stamina / 2)), max(least_rr, stamina)))
        label: RR
        whole: true
      starts: {formula: started, better: neither, whole: true, step: 0.1}
      relief: {formula: games - started, label: relief games, better: neither, whole: true, step: 0.1}
      hand: {formula: 'if(first_of(throws, "R") = "L", "L", "R")', better: neither, order: [L, R]}
      fielding.P: {<<: *errors, formula: '"E" & e_p', label: errors at P}
      cd:
        formula: >-
          first_of(if(in_a_season(glove.p.g) >= cd_pitcher_games and e_p <= 4,
          band(cd_p, round(glove.p.dp * 162 / glove.p.g)), 0), 0)
        label: CD
        order: [0, 1, 2]
      inj:
        about: A start counts for five games, and a game in relief for two and a half (house).
        formula: band(injury, 162 - in_a_season(5 * starts + 2.5 * relief))
        label: Inj
        better: lower
        order: [0, 1, 2, 3, 4, 5, 6, 7, 8]
    charts:
      results:
        dice: d88
        results:
          1Bf: {formula: infield / 64, better: lower}
          1B7: {formula: 'left(own_1b - infield, "S") / 64', better: lower}
          1B8: {formula: 'center(own_1b - infield, "S") / 64', better: lower}
          1B9: {formula: 'right(own_1b - infield, "S") / 64', better: lower}
          BK: {formula: own_bk / 64, better: lower}
          K: {formula: own_k / 64, better: higher}
          W: {formula: own_w / 64, better: lower}
          PB: 1 / 64
          WP: {formula: own_wp / 64, better: lower}
          Out: rest
    notes:
      overflow:
        when: want_1b + want_k + want_w > room
        say: His numbers came to more than 64 and were cut to fit.
      no_hand: {when: missing(throws), say: His hand is not known; he throws right.}
      no_starts: {when: missing(gs) or missing(g), say: Starts and games are estimated from his innings.}
      no_fielding: {when: missing(glove.p.e), say: Fielding not recorded; he is E5.}
    card:
      border: true
      badge: {show: "{hand}HP", rating: hand}
      blocks:
        - grid: [{show: pb, label: PB}, sr, rr]
          columns: 3
          height: 40
        - stats: [{show: fielding.P, label: Errors}, cd, inj, {show: "{starts}/{relief}", label: Starts/relief}]
        - {chart: results, columns: 2, label: "", highlight: K}
      footer: "{box.wl} · {box.era} ERA · {box.ip} IP · {sv} SV"

# For `statcards check`, `odds` and `replay`. A balk, passed ball or wild pitch starts the play again.
plays:
  at_bat:
    sides:
      batter: {kind: batter, times: n, real: &record {hits: h, home_runs: hr, strikeouts: so, walks: walks}}
      pitcher: {kind: pitcher, times: n, real: *record}
    rolls:
      control: {dice: 2d6, go: 'if(roll <= lookup(pb_top, pitcher.pb), "pitcher_card", "batter_card")'}
      pitcher_card:
        read: pitcher.results
        go: {1Bf: single, 1B7: single, 1B8: single, 1B9: single, BK: control, PB: control, WP: control}
      batter_card:
        read: batter.results
        go: {1Bf: single, 1B7: single, 1B8: single, 1B9: single, 2B7: double, 2B8: double, 2B9: double, 3B8: triple}
    lines: {hits: single + double + triple + HR, home_runs: HR, strikeouts: K, walks: W}
    league: circuit
    per: 600
    within: {batter.hits: 2, pitcher.hits: 2.6}

card:
  subtitle: "{box.team}"

examples:
  - about: >-
      Joe Morgan's side ratings in 1976. Whole cards
      need a whole league: docs/statis-pro.md shows some.
    rows:
      - {name: Joe Morgan, bats: L, g: 141, ab: 472, r: 113, h: 151, doubles: 30, triples: 5, hr: 27,
         sb: 60, bb: 114, ibb: 8, hbp: 1, so: 41, sh: 0, sf: 12, team_games: 162,
         glove.2b.g: 133, glove.2b.po: 342, glove.2b.a: 335, glove.2b.e: 13, glove.2b.dp: 85}
    expect:
      Joe Morgan: {n: 591, obr: A, sp: A, cd: 0, sac: DD, inj: 6, cht: LP, bd: 1, fielding: {2B: E2}}
