# Fifty-fifty baseball, after David Minch, "Fine Tuning", Table Top Sports, 1978.
# To change a number for one build:  statcards season 1976 --set regress=100
# To keep a house rule, write a recipe with `extends: fifty-fifty` and only what differs.
format: 1
name: fifty-fifty
title: Fifty-fifty baseball
about: A plate appearance is read from the batter's card or the pitcher's, with three ten-sided dice.
unit: chances in 1,000

# Every card depends on all those that it meets, which a formula cannot say. This step finds each
# card's nine lines and its checks. docs/fifty-fifty.md gives its arithmetic.
calls: fifty-fifty-solver

kinds:
  batter:
    reads: batters
  pitcher:
    reads: pitchers

parameters:
  # exact gives back the real season. classic is the article, which gives weak hitters too much.
  method: {value: exact, choices: [exact, classic]}
  # The manager orders intentional walks, so they come off: those recorded, an estimate, or none.
  ibb: {value: recorded, choices: [recorded, estimate, keep]}
  # The share of walks that are taken to be intentional, where they are estimated.
  ibb_share: {value: 0.1, least: 0, most: 1}
  # Whom a player is rated against: his league's other teams, all of it, those he really faced
  # (from a file of matchups), or an average opponent of his own team's level.
  opposition: {value: rivals, choices: [rivals, league, faced, average]}
  # keep leaves intentional walks in the opposition's rate, as Minch did. It selects classic.
  opposition_ibb: {value: remove, choices: [remove, keep]}
  # How a pitcher's card gives hits. second-roll and batter-only select classic.
  hits: {value: split, choices: [split, second-roll, batter-only]}
  # A sample of fewer plate appearances than this is filled up with league-average play.
  regress: {value: 0, least: 0, most: 100000, whole: true}

  # How doubles and triples allowed are guessed. usual is blend, or hr-share in the classic method.
  skew: {value: usual, choices: [usual, none, hr-share, era, blend]}

  # The numbers from here on are statcards' own, where the article is silent.
  # How much a pitcher's ERA and home runs count in the skews. These fit the record of 1969-2024.
  skew_era: {value: 0.18, least: 0, most: 1}
  blend_hr_share: {value: 0.10, least: 0, most: 1}
  blend_era: {value: 0.14, least: 0, most: 1}
  # Shares of the hits that stay in the park (both leagues, 1901-2025), for a file that has none.
  usual_doubles: {value: 0.192, least: 0, most: 0.5}
  usual_triples: {value: 0.034, least: 0, most: 0.5}

  # In a league with fewer teams, a player's own team stays in his opposition.
  fewest_teams: {value: 6, least: 2, most: 1000, whole: true}
  # From this year the AL and NL play each other, and are rated as one league.
  first_interleague_year: {value: 1997, least: 1, most: 9999, whole: true}

  # The infield's share of fielded balls, for a team whose putouts are missing or outside the bounds.
  usual_infield_share: {value: 0.666667, least: 0, most: 1}
  lowest_infield_share: {value: 0.4, least: 0, most: 1}
  highest_infield_share: {value: 0.9, least: 0, most: 1}

  # How many times the exact method adjusts all the cards to each other.
  rounds: {value: 25, least: 1, most: 500, whole: true}
  # Keeps a card finite where the opposition's checks let almost nothing stand.
  least_standing: {value: 0.01, least: 0.001, most: 1}
  # You are told if anyone with `settled_sample` plate appearances misses his record by more than
  # `settled_within` per 600. A miss above `serious_miss` is a warning.
  settled_sample: {value: 100, least: 1, most: 100000, whole: true}
  settled_within: {value: 0.1, least: 0, most: 600}
  serious_miss: {value: 1, least: 0, most: 600}
