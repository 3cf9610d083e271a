# Statis Pro's check before it had a play. A house rule of format 1 may change it, or use its steps.
batter:
  steps:
    all_homers: n * own_hr
    plate_appearances: if(missing(pooled), n, blank)
    pitched: league_total(pitchers.n)
    own_share: league_total(pitchers.left_to_batters) / pitched
    real_h: 600 * h / n
    real_k: 600 * so / n
    real_w: 600 * walks / n
    real_hr: 600 * hr / n
    card_h: >-
      600 * (league_total(pitchers.gives_1b) / pitched + own_share * (results.1Bf + results.1B7 + results.1B8
      + results.1B9 + results.2B7 + results.2B8 + results.2B9 + results.3B8 + results.HR))
    card_k: 600 * (league_total(pitchers.gives_k) / pitched + own_share * results.K)
    card_w: 600 * (league_total(pitchers.gives_w) / pitched + own_share * results.W)
    card_hr: 600 * own_share * results.HR
  check:
    sample: plate_appearances
    unit: per 600
    lines:
      hits: {real: real_h, card: card_h, within: 2}
      home_runs: {real: real_hr, card: card_hr}
      strikeouts: {real: real_k, card: card_k}
      walks: {real: real_w, card: card_w}
pitcher:
  steps:
    gives_1b: n * q * own_1b / d
    gives_k: n * q * own_k / d
    gives_w: n * q * own_w / d
    batters_faced: n
    printed_q: lookup(pb_ways, lookup(pb_top, pb)) / 36
    printed_d: 64 - printed_q * (results.BK + results.PB + results.WP)
    real_h: 600 * h / scaled_n
    real_k: 600 * so / scaled_n
    real_w: 600 * walks / scaled_n
    real_hr: 600 * hr / scaled_n
    card_h: >-
      600 * (printed_q * (results.1Bf + results.1B7 + results.1B8 + results.1B9)
      + (1 - printed_q) * mean_h) / printed_d
    card_k: 600 * (printed_q * results.K + (1 - printed_q) * mean_k) / printed_d
    card_w: 600 * (printed_q * results.W + (1 - printed_q) * mean_w) / printed_d
    card_hr: 600 * (1 - printed_q) * league_total(batters.all_homers) / batted / printed_d
  check:
    sample: batters_faced
    unit: per 600
    lines:
      hits: {real: real_h, card: card_h, within: 2.6}
      home_runs: {real: real_hr, card: card_hr}
      strikeouts: {real: real_k, card: card_k}
      walks: {real: real_w, card: card_w}
