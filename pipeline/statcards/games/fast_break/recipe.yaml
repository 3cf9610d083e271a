# Fast Break: a whole basketball game in one file, and the one to copy for a game of your own.
#
#     statcards new my-game.yaml --from fast-break
#     statcards build my-game.yaml raw/basketball/league.csv
#
# docs/recipes.md explains every section.
format: 2
name: fast-break
title: Fast Break
about: A basketball game of our own for two coaches, with its rules. It takes under half an hour.

# What to read. The table may hold season totals or figures per game.
columns:
  name: {headings: [Player], type: text}
  team: {headings: [Tm], type: text}
  position: {headings: [Pos], type: text, optional: true}
  games: {headings: [G, GP], least: 0}
  minutes: {headings: [MP, MIN], least: 0}
  fg: {headings: [FG, FGM], least: 0, part_of: fga}
  fga: {headings: [FGA], least: 0}
  # A league with no three-point line has neither of these two.
  threes: {headings: [3P, 3PM, FG3M, 3PT, 3PTM, 3FG, 3FGM], least: 0, part_of: [fg, three_tries], optional: true, default: 0}
  three_tries: {headings: [3PA, FG3A, 3PTA, 3FGA], least: 0, part_of: fga, optional: true, default: 0}
  ft: {headings: [FT, FTM], least: 0, part_of: fta}
  fta: {headings: [FTA], least: 0}
  rebounds: {headings: [TRB, REB], least: 0}
  steals: {headings: [STL], least: 0, optional: true}
  blocks: {headings: [BLK], least: 0, optional: true}
  turnovers: {headings: [TOV, TO], least: 0}
  # Figures per game are rounded, and these are not.
  listed_fg_percent: {headings: [FG%, FG_PCT], least: 0, most: 100, optional: true}
  listed_three_percent: {headings: [3P%, FG3_PCT, 3PT%, 3FG%], least: 0, most: 100, optional: true}
  listed_ft_percent: {headings: [FT%, FT_PCT], least: 0, most: 100, optional: true}

# Numbers to tune. Try one with: --set contested=0.2
parameters:
  game_minutes: {value: 48, least: 1, about: The length of the league's real games.}
  least_minutes: {value: 100, least: 1, about: The minutes in a season that earn a card.}
  contested: {value: 0.12, least: 0, most: 0.5, about: The share of plays that a defender decides.}
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer plays is filled up from those of players like him. 0 leaves it bare.}

tables:
  boards: {0: 0, 0.65: 1, 1.15: 2, 1.7: 3}    # his rebounds a minute, where the league's are 1

keep:
  formula: season_minutes >= least_minutes and plays > 0
  about: They played too little.

functions:
  as_a_share: {takes: [percent], formula: "if(highest(percent) > 1, percent / 100, percent)"}
  made: {takes: [count, tries, share], formula: "if(is_per_game, first_of(share * tries, count), count)"}
  a_play: {takes: [count], formula: "filled(count * times, season_plays, own)"}
  a_minute: {takes: [count], formula: "filled(count * times, season_minutes, own)"}
  # The league's figure for each minute, among those for whom it was recorded.
  usual: {takes: [count], formula: "total(count * times) / total(season_minutes)"}

# The working. `statcards explain` shows each step with a player's own numbers.
steps:
  is_per_game: highest(minutes) <= game_minutes
  times:
    about: Figures per game are multiplied up to a season's.
    formula: if(is_per_game, games, 1)
  season_minutes: minutes * times
  plays:
    about: A play ends in a shot, a pair of free throws or a turnover.
    formula: fga + fta / 2 + turnovers
  season_plays: plays * times
  threes_made:
    about: Shots made per game are rounded, so they are figured from the percentages if the table has them.
    formula: made(threes, three_tries, as_a_share(listed_three_percent))
  twos_made: max(0, made(fg, fga, as_a_share(listed_fg_percent)) - threes_made)
  ft_made: made(ft, fta, as_a_share(listed_ft_percent))
  points: 3 * threes_made + 2 * twos_made + ft_made
  own:
    about: The share of his card that is his own record. Players like him fill up a small sample.
    formula: own_share(points * times, season_plays, regress)
  own_ft:
    about: They also fill up the free throws of a part-timer who took few.
    formula: if(season_plays >= 3 * regress, 1, own_share(ft_made * times, fta * times, regress / 5))
  twos_a_play: a_play(twos_made)
  close_calls:
    about: The defender decides these. An average one stops half, so they come off both sides.
    formula: plays * max(0, min(contested, 2 * twos_a_play, 2 * (a_play(fga - three_tries) - twos_a_play)))
  rebounding: a_minute(rebounds) / usual(rebounds)
  usual_steals: first_of(usual(steals), 0)
  usual_blocks: first_of(usual(blocks), 0)
  stopping:
    about: Where his steals or blocks were not recorded, he has the league's.
    formula: (first_of(a_minute(steals), usual_steals) + first_of(a_minute(blocks), usual_blocks)) / (usual_steals + usual_blocks)
  points_a_game: points * times / games
  minutes_a_game: season_minutes / games
  fg_share: (threes_made + twos_made) / fga

ratings:
  ball: {formula: round(game_minutes * a_minute(plays)), label: Ball}
  defense: {formula: "clamp(round(5 + 5 * first_of(stopping, 1)), 6, 16)", label: Defense}
  boards: {formula: "band(boards, first_of(rebounding, 1))", label: Boards}
  free_throw: {formula: "round(100 * first_of(filled(ft_made * times, fta * times, own_ft), as_a_share(listed_ft_percent), 0))", label: Free throw}
  stamina: {formula: "clamp(round(5.5 * minutes_a_game / game_minutes), 1, 5)", label: Stamina}

# Each result's chance. statcards shares the 1,000 rolls among them.
charts:
  play:
    dice: d1000
    results:
      three: {formula: a_play(threes_made), label: Three points, better: higher}
      two: {formula: twos_a_play - close_calls / plays / 2, label: Two points, better: higher}
      contested: close_calls / plays
      fouled: {formula: a_play(fta / 2), better: higher}
      turnover: {formula: a_play(turnovers), better: lower}
      miss: rest
    scale_down: true           # figures per game are rounded, and may not quite add up

# One throw on a player's card, for `statcards check`, `odds` and `replay`. Rebounds are not in it.
plays:
  throw:
    sides:
      player:
        times: season_plays
        real: {points: points * times, three: threes_made * times, two: twos_made * times, turnover: turnovers * times}
      guard: {times: season_minutes}
    rolls:
      card: {read: player.play, go: {contested: defend, fouled: first_shot}}
      defend: {dice: d20, go: 'if(roll <= guard.defense, "miss", "two")'}
      first_shot: {dice: d100, go: 'if(roll <= player.free_throw, "after_a_hit", "after_a_miss")'}
      after_a_hit: {dice: d100, go: 'if(roll <= player.free_throw, "two_free_throws", "one_free_throw")'}
      after_a_miss: {dice: d100, go: 'if(roll <= player.free_throw, "one_free_throw", "no_free_throw")'}
    lines: {points: 3 * three + 2 * two + 2 * two_free_throws + one_free_throw}

notes:
  too_many_twos:
    when: (fg - threes) - (fga - three_tries) > if(is_per_game, 0.2, 0)
    say: He made more two-pointers than he tried.
    stop: true
    column: fg
    remedy: Correct his shots or his threes.
  filled_up: {when: own < 1, say: A small sample; filled up from players like him.}
  no_steals: {when: missing(steals), say: Steals not recorded; he has the league's.}
  no_blocks: {when: missing(blocks), say: Blocks not recorded; he has the league's.}

explain:
  faced: His plays are his own. His Defense and Boards are measured against the league's, minute for minute.

sort: [-stamina, -ball]

card:
  blocks:
    - chart: play
      label: ""
      highlight: [three, two]
    - stats: [ball, defense, boards, {show: free_throw, label: FT}, stamina]
      height: 30
  footer: "{points_a_game:0.0} points in {minutes_a_game:0} minutes a game · {fg_share:.000} from the floor"

pages:
  closing:
    - title: How to play Fast Break
      subtitle: Two coaches, under half an hour
      columns: 2
      blocks:
        - heading: What you need
        - text: >-
            A team's cards each, a pencil, one twenty-sided die (d20), and three ten-sided dice in
            different colours. Read those three as hundreds, tens and ones; 0-0-0 is 1000.
        - heading: The game
        - text: >-
            Play five periods. In each, the teams take turns to have the ball, ten trips each, and
            the visitors go first. Most points wins. If it is a tie, play three more trips each with
            the same players, until one team leads.
        - heading: Before each period
        - lead: Pick five players.
          text: >-
            The visiting coach picks first. A player can play only as many periods as his Stamina.
            If you have too few left, a tired one may play, and his Defense and Boards are 0.
        - lead: Lay them in a row,
          text: >-
            with the highest Ball rating first; you choose between equals. Each player guards the
            opponent who has the same place in the other row.
        - heading: A trip
        - text: >-
            Throw all four dice. The d20 says who has the ball. Find the three-digit number on his
            card.
        - table: [[1–6, 7–10, 11–14, 15–17, 18–20]]
          heads: [First, Second, Third, Fourth, Fifth]
          align: center
        - {lead: Three points or Two points., text: Score them. The trip is over.}
        - lead: Contested.
          text: >-
            His guard rolls the d20. If it is no more than the guard's Defense, the shot is a Miss.
            If it is more, score two points.
        - lead: Fouled.
          text: >-
            He takes two free throws. For each, roll two ten-sided dice as 1 to 100 (0-0 is 100). It
            is one point if the roll is no more than his FT. The trip is then over.
        - {lead: Turnover., text: The trip is over.}
        - lead: Miss.
          text: >-
            Start from 5, add your five players' Boards, and take away the other five's. Count less
            than 1 as 1, and more than 10 as 10. Roll the d20: if it is no more than that, you keep
            the ball and throw again in the same trip. If not, the trip is over.
        - lead: Time-outs.
          text: >-
            Twice in a game, you may call one before a trip, and choose who has the ball on its
            first throw.
        - heading: An example
        - text: >-
            Your d20 shows 8, so the second player in your row has the ball. The other dice show
            4, 0 and 7, and on his card 407 is Contested. His guard, with Defense 11, rolls 9: a
            Miss. Your Boards add up to 6 and theirs to 5, so you need 6 or less. You roll 3, keep
            the ball, and throw all four dice again.
        - heading: Tips
        - text: >-
            Their first player has the ball most, so pick a row that puts a good defender on him.
            Save a time-out, and a period of your star, for the end. Fifty trips are half a real game, so double the score
            to compare it with a real one.
        - heading: Scoresheet
        - form: [Team, 1, 2, 3, 4, 5, Total]
          widths: [3]
          repeat: 4

# `statcards validate` tries these. Alone in his league, he is its average player.
examples:
  - rows:
      - {name: Example, games: 80, minutes: 2400, fg: 400, fga: 800, threes: 100, three_tries: 250,
         ft: 160, fta: 200, rebounds: 400, steals: 80, blocks: 40, turnovers: 100}
    expect:
      Example:
        plays: 1000
        ball: 20
        defense: 10
        boards: 1
        free_throw: 80
        stamina: 3
        play: {three: 100, two: 240, contested: 120, fouled: 100, turnover: 100, miss: 340}
