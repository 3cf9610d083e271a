# Matis Gottlieb, "Horsing Around With the Formulas", All-Star Replay vol. III no. 1, 1980.
# The tables are his. docs/win-place-show.md says which rules fill gaps that he left.
format: 2
name: win-place-show
title: Win, Place & Show
about: New racehorses from the dice, entered in races with their odds. See `statcards horses`.
credits:
  - Horse tables by Matis Gottlieb, All-Star Replay III.1, 1980.
calls: horse-racing            # Python: rolls the strengths, draws the races, finds each `lead`
noun: horse
unit: points
summary: [gate, name, jockey, class, speed, ratings.bonus, odds]

columns:                       # for horses that you have, and type in
  name: {headings: [Horse, Horse Name], loose_headings: [Name], example: Steeple Jack}
  typed_strengths:             # or a column for each, headed 1, 2, 3 and so on
    headings: [Strengths, Running Strengths]
    type: text
    optional: true
    stored: false
    help: Its running strengths in order, with spaces between them.
    example: 14 16 20 20 22 22 26 20 20 20
  bonus: {headings: [Bonus, Bonus Number], type: whole, least: 2, most: 12, optional: true, help: Leave it blank to have one rolled., example: 7}
  typed_class: {headings: [Class], type: whole, optional: true, stored: false, help: Only to check your typing.}
  typed_speed: {headings: [Speed], type: whole, optional: true, stored: false, help: Only to check your typing.}

parameters:
  seed: {value: 1, least: 0, whole: true, about: The same seed rolls the same dice.}
  turns: {value: 8, least: 2, most: 20, whole: true, about: How many running strengths a new horse has.}
  weakest: {value: 1, least: 1, most: 26, whole: true, about: The lowest strength that is rolled.}
  strongest: {value: 14, least: 1, most: 26, whole: true, about: The highest strength that is rolled.}
  apprentices: {value: 2, least: 0, most: 6, whole: true, about: Apprentice jockeys in each race.}
  league:
    by_owner: {value: false, about: Sheets by owner and not by race. A file of owners sets it.}
    programmes: {value: 8, least: 1, most: 30, whole: true, about: How many times each horse runs.}
    rivals: {value: false, about: "Mix all the owners' horses in the races, in place of each owner's own."}
  track:
    value: "Track, on two dice: 2 or 3 is slow, −1 to every running strength; 11 or 12 is fast, +1."
    about: Printed under each programme.

tables:
  table_a:                     # the first strength: a row for the first die, a column for the second
    1: 13  3  8  7 10  6
    2:  4 11  5  8 10  7
    3:  9  7 12  6  9  5
    4:  4  8  7 11  8  6
    5:  9  8  1  7 10  5
    6:  6  8  7  9  2 14
  table_b:                     # the step from each strength to the next
    1: +6 -1 +1  0 +2 -2
    2: -4 +4 -1  0 +2 -3
    3: +2  0 +5 -1 +1 -2
    4: -2 +1  0 +3 -3 +2
    5: -1 +1 -7  0 +3 -2
    6: -5 -1  0 +1 -6 +7
  bonus_numbers:               # by class, for three dice from 3 to 18
    90: 2 3 4 7 5 8 6 7  7 8  6  9  7 10 11 12
    80: 2 3 4 7 4 5 6 7  6 8  9  9  7 10 11 12
    70: 2 3 7 4 5 5 6 8  6 8  9  5 10 10 11 12
    60: 7 2 3 4 5 5 6 5  8 9 10 10 10 11 12  7
    50: 4 7 2 3 4 5 6 5  9 9  8  3 10 11 12 10
    40: 4 7 2 3 3 5 6 5 10 9  9  3 10 11 12  8
    30: 2 6 5 5 2 3 4 4 10 8 10 11 12  9  5  7
  gates:                       # what gates 1 to 6 add to class, for the odds
    Veteran:    +2 +2 +1 0 -1 -1
    Apprentice: +2 +2 +1 0 -2 -2
  favourite_odds: {0: 4-1, 1: 3-1, 2: 5-2, 3: 2-1, 4: 3-2}
  # By how far a horse trails. Our copy of the article shows 10-1 as "10-11".
  other_odds: {1: 7-2, 2: 4-1, 3: 5-1, 4: 6-1, 5: 7-1, 6: 8-1, 7: 10-1, 8: 15-1, 9: 20-1}

# On a row of numbers: add_up(row), count_of(row), most_of(row), and nth(row, 3) for the third.
steps:
  distance: count_of(strengths)
  class_of_eight:
    about: The bonus table is for eight turns, so class is scaled to eight.
    formula: round(class * 8 / distance)
  bonus_row:
    about: Its tens, or the nearest row that the table has.
    formula: clamp(10 * floor(class_of_eight / 10), 30, 90)
  is_jumper: most_of(strengths) > 14
  # A set stores no odds. They are worked out for printing, so they follow house ratings.
  adjusted: class + nth(lookup(gates, jockey), gate)
  favourite: lead >= 0
  odds: if(favourite, band(favourite_odds, lead), band(other_odds, -lead))
  starred_odds: odds & if(favourite, "*", "")
  rider: if(jockey = "veteran", "Veteran", "Apprentice")

ratings:
  class: {formula: add_up(strengths), whole: true}
  speed: {formula: "class - nth(strengths, distance)", whole: true, optional: true}
  bonus:
    formula: if(missing(bonus_roll), bonus, nth(band(bonus_numbers, bonus_row), bonus_roll - 2))
    label: bonus number
    better: neither
    whole: true
    least: 2
    most: 12

notes:
  off_the_table:
    when: distance = 8 and not missing(bonus_roll) and bonus_row <> 10 * floor(class / 10)
    say: Class {class} is off the bonus table and takes the row of the {bonus_row}s.
  other_distance:
    when: distance <> 8 and not missing(bonus_roll)
    say: Bonus rolled as for class {class_of_eight} over eight turns.
  wrong_class:
    when: typed_class <> class
    say: The strengths add up to {class}, not {typed_class}.
    remedy: Check them. The card goes by the strengths.
    column: typed_class
    warn: true
    print: false
  wrong_speed:
    when: typed_speed <> speed
    say: Class less the last strength is {speed}, not {typed_speed}.
    remedy: Check the strengths. The card goes by them.
    column: typed_speed
    warn: true
    print: false

card:
  color: &turf "#124a32"
  trim: "#d9b44a"
  subtitle: ""
  header_height: 58
  emblem: {drawing: silks}
  blocks:
    - {strip: &row {show: strengths, label: Running strengths, rating: strengths}, to: 14, when: not is_jumper}
    - {strip: *row, to: 26, when: is_jumper}
    - grid: [class, speed, {show: ratings.bonus, label: Bonus, rating: bonus}]
      fill: "#f6ecd2"
      height: 40
    - side_by_side:
        - {drawing: saddlecloth, height: 15, width: 0.26}
        - text: Race {race} · Gate {gate}
          width: 1.2
          style: bold
          align: left
          height: 15
        - {text: "{rider}", align: right, height: 15}
      when: race
    - {text: "Owner: {owner}", style: bold, when: owner}
    - {text: Reserve, when: {race: false, owner: false}}

back:
  subtitle: ""
  header_height: 24
  blocks:
    - {drawing: silks, height: 52}
    - form: [Date, Race, Gate, Odds, Finish]
      widths: [1.5, 1, 1, 1, 1.2]
      lines: 8

pages:
  header:                      # each race is one sheet: its programme, over its six cards
    height: 200
    color: *turf
    blocks:
      - heading: [{text: "{group}", when: race}, {text: Reserves, when: not race}]
        note: "{group.turns} turns · Class {group.classes}"
        fill: main
        height: 30
      - style: plain
        sort: gate
        highlight: favourite
        size: 11.5
        line_height: 27
        columns: 1
        roster:
          - {drawing: saddlecloth, label: Gate, width: 1.7, when: race}
          - {drawing: silks, label: "", width: 1.3, when: not league.by_owner}
          - show: ["{name}", {text: "({owner})", when: league.rivals}]
            label: Horse
            rating: [strengths, bonus]
            style: bold
            align: left
            width: 8.6
          - {show: rider, label: Jockey, align: left, width: 4.2, when: race}
          - {show: strengths, cells: true, style: plain, label: Running strengths, width: 13}
          - {show: class, style: bold, width: 2}
          - {show: speed, style: bold, width: 2}
          - {show: ratings.bonus, label: Bonus, rating: bonus, style: bold, width: 2.1}
          - {show: starred_odds, label: Odds, style: rating, width: 2.6, when: race}
          - {label: Finish, width: 2.1, when: race}
    footer:
      - {text: "* favourite.  {track}", when: race}
      - {text: Reserves are in no race., when: {race: false, league.by_owner: false}}
      - {text: ◊ has a house rating., when: house}
  closing:
    - title: Odds and tables
      subtitle: "{game}"
      color: *turf
      blocks:
        - heading: The odds for a race of your own
        - text: >-
            Draw the six gates by lot, and adjust each horse's class for its gate and jockey. The
            highest is the favourite. Horses close in class make the best races.
        - {table: gates, heads: [Gate, 1, 2, 3, 4, 5, 6], <<: &table {size: 9, align: center}}
        - {table: favourite_odds, heads: [The favourite leads by*, Odds], across: true, <<: *table}
        - {table: other_odds, heads: [Another trails by*, Odds], across: true, <<: *table}
        - heading: The track
        - table: [[2 or 3, Slow, −1 to every running strength], [4 to 10, Normal, No change], [11 or 12, Fast, +1 to every running strength]]
          heads: [Two dice, Track, For every horse]
          size: 9
        - heading: Rolling up a horse
        - text: >-
            Roll two dice, the first for the row and the second for the column. Table A gives the
            first running strength. Each next one is the last plus a step from table B, held within
            {weakest} to {strongest}. From exactly {strongest} a plus counts as a minus, and from
            exactly {weakest} a minus as a plus.
        - side_by_side:
            - {table: table_a, heads: [Table A, 1, 2, 3, 4, 5, 6], <<: *table}
            - {table: table_b, heads: [Table B, 1, 2, 3, 4, 5, 6], <<: *table}
        - text: >-
            Class is the sum of the strengths, and Speed is class less the last of them. For the bonus
            number, add three dice. Unless the horse has eight strengths, first multiply its class by 8
            and divide by how many it has.
        - table: bonus_numbers
          heads: [Class from*, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
          <<: *table
        - text: "* Past either end of a table, use its nearest entry. The rules of play are not included."

examples:
  - about: A roll of 34 is a 3 and then a 4. The first horse turns round at 14, and again at 1.
    rows:
      - {name: Seesaw, strength_rolls: [11, 11, 15, 53, 65, 21, 14, 66], bonus_roll: 3, race: 1, gate: 1, jockey: veteran}
      - {name: Steady, strength_rolls: [31, 14, 14, 14, 14, 14, 14, 14], bonus_roll: 10, race: 1, gate: 6, jockey: apprentice}
    expect:
      Seesaw: {strengths: {1: 13, 2: 14, 3: 12, 5: 1, 6: 5}, class: 67, bonus: 7, adjusted: 69, odds: 7-2}
      Steady: {class: 72, bonus: 8, adjusted: 70, odds: 3-1}
  - about: A published steeplechaser.
    rows: [{name: Jumper, strengths: [14, 16, 20, 20, 22, 22, 26, 20, 20, 20], bonus: 7}]
    expect: {Jumper: {class: 200, speed: 180, bonus: 7}}
