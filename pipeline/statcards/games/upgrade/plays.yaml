# The plays that a set of format 1 gains, in the names that its own recipe has.
statis-pro:
  needs: [n, walks, pb, pb_top, 1Bf, 1B7, 1B8, 1B9, 2B7, 2B8, 2B9, 3B8, HR, K, W, BK, PB, WP]
  at_bat:
    sides:
      batter: {kind: batter, times: n, real: &statis {hits: h, home_runs: hr, strikeouts: so, walks: walks}}
      pitcher: {kind: pitcher, times: n, real: *statis}
    rolls:
      control: {dice: 2d6, go: 'if(roll <= lookup(pb_top, pitcher.pb), "pitcher_card", "batter_card")'}
      pitcher_card:
        read: pitcher.results
        go: {1Bf: single, 1B7: single, 1B8: single, 1B9: single, BK: control, PB: control, WP: control}
      batter_card:
        read: batter.results
        go: {1Bf: single, 1B7: single, 1B8: single, 1B9: single, 2B7: double, 2B8: double, 2B9: double, 3B8: triple}
    lines: {hits: single + double + triple + HR, home_runs: HR, strikeouts: K, walks: W}
    league: &league if(first_of(year, 0) >= 1997, "", league)
    per: 600
    within: {batter.hits: 2, pitcher.hits: 2.6}

deadball:
  needs: [bt, obt, pitch_die]
  at_bat:
    sides:
      batter: {kind: batter, times: pa, real: &deadball {hit: h, walk: "bb + first_of(hbp, 0)"}}
      pitcher: {kind: pitcher, times: bfp, real: *deadball}
    rolls:
      swing:
        dice: {swing: d100, pitch: pitcher.pitch_die}
        go: if(roll <= batter.bt, "hit", if(roll <= batter.obt, "walk", "out"))
    league: *league
    per: 600
    within: {}

time-travel:
  needs: [n, intentional, singles, walks, ground_outs, rolls.home_run, rolls.triple, rolls.double, rolls.hit_by_pitch, rolls.strikeout]
  at_bat:
    sides:
      batter: {kind: batter, times: n, real: &flash {hits: h, home_run: hr, walks: "bb + first_of(hbp, 0) - intentional", strikeout: so}}
      pitcher: {kind: pitcher, times: n, real: *flash}
    rolls:
      whose: {dice: d6, go: 'if(mod(roll, 2) = 1, "batter_card", "pitcher_card")'}
      batter_card:
        dice: d66
        read: batter
        go: &results {rolls.home_run: home_run, rolls.triple: triple, rolls.double: double, singles: single, walks: walk,
          rolls.hit_by_pitch: hit_batter, rolls.strikeout: strikeout, ground_outs: groundout, rest: flyout}
      pitcher_card: {dice: d66, read: pitcher, go: *results}
    lines: {hits: single + double + triple + home_run, walks: walk + hit_batter}
    league: *league
    per: 600
    within: {hits: 4.5, home_run: 4.5}

fast-break:
  needs: [times, plays, points, season_minutes, defense, free_throw, three, two, contested, fouled, turnover]
  throw:
    sides:
      player:
        times: plays * times
        real: {points: points * times, three: threes * times, two: (fg - threes) * times, turnover: turnovers * times}
      guard: {times: season_minutes}
    rolls:
      card: {read: player.play, go: {contested: defend, fouled: first_shot}}
      defend: {dice: d20, go: 'if(roll <= guard.defense, "miss", "two")'}
      first_shot: {dice: d100, go: 'if(roll <= player.free_throw, "after_a_hit", "after_a_miss")'}
      after_a_hit: {dice: d100, go: 'if(roll <= player.free_throw, "two_free_throws", "one_free_throw")'}
      after_a_miss: {dice: d100, go: 'if(roll <= player.free_throw, "one_free_throw", "no_free_throw")'}
    lines: {points: 3 * three + 2 * two + 2 * two_free_throws + one_free_throw}
