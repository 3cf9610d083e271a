# Format 1 could name these drawings in Python. Under `is` stands what format 2 declares instead.
# One with a `game` reads what only that game's cards have. `with` names the key that takes its values.

blocks:
  fifty_fifty_results:
    game: fifty-fifty
    is:
      rating: [lines, checks, vs_left, vs_right]
      gap: 1.5
      stack:
        - results: &results
            - {show: hit, label: Hit, style: shaded}
            - {show: single, label: Single, style: shaded}
            - {show: double, label: Double, style: shaded}
            - {show: triple, label: Triple, style: shaded}
            - {show: home_run, label: Home run, style: solid}
            - {show: walk, label: Walk}
            - {show: hit_by_pitch, label: Hit by pitch}
            - {show: strikeout, label: Strikeout, rule: true}
            - {show: infield_chance, label: Infield chance}
            - {show: outfield_chance, label: Outfield chance}
          of: [ratings.lines, ratings.vs_left.lines, ratings.vs_right.lines]
          heads: ["", "vs LEFT {player.opponent}", "vs RIGHT {player.opponent}"]
          dice: d1000
          from: 0
        - label: "CHECK, if the {player.opponent}’s card says:"
          panel:
            - results: *results
              of: [player.checks, player.left_checks, player.right_checks]
              rating: [checks, vs_left.checks, vs_right.checks]
              style: plain
              size: 7.5
        - text: "{player.hit_by_pitch}"
          when: player.hit_by_pitch
          rating: [checks.hit_by_pitch, vs_left.checks.hit_by_pitch, vs_right.checks.hit_by_pitch]
          size: 6.6
          style: quiet
  fifty_fifty_hit_roll:
    game: fifty-fifty
    is:
      label: "Hit off the pitcher’s card? Roll again:"
      rating: hit_roll
      panel:
        - style: bare
          stats:
            - {show: player.hit_roll.single, label: SINGLE, when: player.hit_roll.single}
            - {show: player.hit_roll.double, label: DOUBLE, when: player.hit_roll.double}
            - {show: player.hit_roll.triple, label: TRIPLE, when: player.hit_roll.triple}
  fifty_fifty_skills: {with: stats, is: {stats: [], fill: mist, rating: fielding}}
  fifty_fifty_notes:
    game: fifty-fifty
    is: {text: "{player.full_notes}", brief: "{player.brief_notes} More notes are in cards.yaml.", size: 7, align: left}
  flash-rolls:
    game: time-travel
    is:
      results:
        - {show: rolls.home_run, label: Home run, style: solid}
        - {show: rolls.triple, label: Triple, style: shaded}
        - {show: rolls.double, label: Double, style: shaded}
        - {show: singles, label: Single, style: shaded}
        - {show: walks, label: Walk, style: outlined}
        - {show: rolls.hit_by_pitch, label: Hit batter, style: outlined}
        - {show: rolls.strikeout, label: Strikeout}
        - {show: ground_outs, label: Groundout}
        - {show: fly_outs, label: Flyout}
      dice: d66
      every_roll: true
      columns: 3
      color: trim
      rating: rolls
  flash-footer: {with: band, is: {band: []}}
  payroll:
    game: time-travel
    is:
      gap: 1
      stack:
        - side_by_side:
            - gap: 0
              stack:
                - {text: "{group}", size: 19, style: bold, color: main, height: 21}
                - {text: "{game} · {box.standing}", size: 8, style: quiet, height: 10}
            - width: 1.4
              limit: pay.budget
              meters:
                - {show: "${pay.players}M of ${pay.budget}M", label: Players, note: "{pay.players_verdict}", when: pay.players}
                - {show: "${pay.pitchers}M of ${pay.budget}M", label: Pitchers, note: "{pay.pitchers_verdict}", when: pay.pitchers}
                - {show: "${pay.nine}M of ${pay.budget}M", label: On the field, note: "{pay.nine_verdict}", when: pay.nine}
        - {text: "{pay.advice}", when: pay.advice, size: 7, height: 9}
  strengths: {game: win-place-show, is: {strip: strengths}}
  saddlecloth: {game: win-place-show, is: {drawing: saddlecloth}}

columns:
  strengths: {game: win-place-show, is: {show: strengths, cells: true, style: plain}}
  saddlecloth: {game: win-place-show, is: {drawing: saddlecloth}}

picks:
  fifty_fifty_printed: {game: fifty-fifty, is: {where: player.printed}}
  twenty: {game: time-travel, is: {where: pay.place, sort: pay.place}}

pages:
  fifty_fifty_rosters:
    game: fifty-fifty
    is:
      - subtitle: "Roster · {box.standing}"
        when: not set.by_name
        header_height: 42
        blocks:
          - gap: 8
            side_by_side:
              - where: {role: batter, player.printed: true}
                <<: &roster {sort: [player.pooled, -player.time], style: bare, columns: 1}
                roster:
                  - &tag {show: player.tag, label: "", style: quiet, align: left}
                  - {show: player.listed_as, label: Batters, style: plain, shorten: true}
                  - {show: player.time, label: PA, style: quiet, align: right, missing: ""}
              - where: {role: pitcher, player.printed: true}
                <<: *roster
                roster:
                  - *tag
                  - {show: player.listed_as, label: Pitchers, style: plain, shorten: true}
                  - {show: player.time, label: BFP, style: quiet, align: right, missing: ""}
      - subtitle: "Suggested starters · {box.standing}"
        when: {starters.any: true, set.by_name: false}
        header_height: 42
        blocks:
          - table: starters.lineup
            <<: &starters {widths: [1, 10, 1.6], size: 9.5, line_height: 13, style: bare}
            heads: [&number {style: quiet, align: left}, {label: LINE-UP, align: left}, {style: quiet, align: right}]
          - {table: starters.rotation, <<: *starters, heads: [*number, {label: ROTATION, align: left}]}
  fifty_fifty_park:
    game: fifty-fifty
    is:
      - title: "{ballpark.name}"
        subtitle: "Ballpark · {group}"
        when: {ballpark.name: true, set.by_name: false}
        header_height: 42
        gap: 3
        blocks:
          - {text: "An average park: it changes no result.", when: not ballpark.changes, align: left}
          - text: >-
              For both teams, in every game here. After any check, find the result below. If the play
              number (the dark dice) is in the range, the result changes, once.
            when: ballpark.changes
            size: 7
            align: left
          - {table: ballpark.changes, heads: [RESULT, PLAY NO., BECOMES], widths: [1.3, 0.9, 1.3], align: center}
          - label: "HOME RUN, BY BATTER’S POWER (0: NEVER)"
            panel: [{table: ballpark.by_power, heads: [{style: plain}], align: center, style: bare}]
        footer: [{text: "In all: {ballpark.effects}.", when: ballpark.changes}]
  fifty_fifty_charts:
    game: fifty-fifty
    is:
      - title: Charts
        <<: &page {subtitle: "{set.title}", color: black, when: rules.playable}
        one_page: true
        gap: 4
        blocks:
          - {lead: Read the play number, text: on every chart but the last.}
          - lead: Columns with †
            when: rules.other_leagues
            text: are for the {rules.other_leagues}. A game uses the home team’s.
          - lead: Error chart.
            text: >-
              An infield or outfield chance with a play number under {rules.errors_below}. The die names the
              fielder. Column: his grade. Outside his range there is no error.
          - table: charts.errors
            <<: &chart
              size: 8.7
              line_height: 12.5
              align: center
              widths: [1.65, 5.4]
              heads: [{label: Play, align: left}, &words {align: left}, A, B, C, D, E, A†, B†, C†, D†, E†]
            heads: [{label: Chance and die, align: left}, *words, A, B, C, D, E, A†, B†, C†, D†, E†]
          - lead: Infield chart.
            text: "An infield chance with no error, a runner on, and under two out. Column: the batter’s RUN."
          - {table: charts.infield, <<: *chart}
          - lead: Outfield chart.
            text: >-
              An outfield chance with no error, a runner on second or third, and under two out. Column: the
              lead runner’s RUN.
          - {table: charts.outfield, <<: *chart}
          - lead: Single chart.
            text: "A runner on first or second. Column: the RUN of the runner on second, or else on first."
          - {table: charts.single, <<: *chart}
          - {lead: Double chart., text: "A runner on first. Column: that runner’s RUN."}
          - {table: charts.double, <<: *chart}
          - {lead: Bunt chart., text: "An infield or outfield chance on a bunt. Column: the lead runner’s RUN."}
          - {table: charts.bunt, <<: *chart}
          - lead: Catcher chart.
            text: >-
              The die shows 6, with a runner on. Read the last two digits of the card number. Column: the
              catcher’s grade. Any other number: nothing.
          - {table: charts.battery, <<: *chart}
  fifty_fifty_example:
    game: fifty-fifty
    is:
      - title: An example inning
        <<: *page
        when: example.plays
        blocks:
          - text:
              - {text: "{example.pitcher} is pitching.", when: not example.has_parks}
              - {text: "{example.pitcher} is pitching, in a neutral park.", when: example.has_parks}
              - A throw is written as the die, the card number and the play number.
              - Follow each one on the cards below, and on the page of charts.
          - {table: example.plays, heads: [Batter, Throw, How it is read, Then], widths: [2, 1.4, 6.8, 3.6], size: 8.5, align: left}
          - {fronts: 6, where: example.turn, sort: example.turn}
  fifty_fifty_advanced:
    game: fifty-fifty
    is:
      - title: Advanced rules
        <<: *page
        one_page: true
        gap: 4
        blocks:
          - lead: Use any or all.
            text: >-
              Before a throw, any steal comes first, then the call of the team in the field, then the batting
              team’s. A play on the Catcher chart cancels both calls for that batter. The columns on this page are for the RUN
              of the runner who is sent, or else of the lead runner.
          - lead: The catcher’s arm.
            text: Add his ARM to the roll of any runner who steals. With no ARM on his card, add nothing.
          - lead: Send or hold.
            text: >-
              When the Single or Double chart says Close play or Thrown out, it is Held, but you may send the
              runner whose RUN you used one base further. You may also send a runner home from third on a Short
              fly. Roll 00–99: he is safe in this range, and otherwise out. With two out, take
              {advanced.send.two_out} off the roll.
          - {table: charts.send, <<: *chart}
          - lead: Infield in.
            text: With a runner on third and under two out, read this in place of the Infield chart. Errors
              come first, as usual.
          - {table: charts.infield_in, <<: *chart}
          - lead: Hit-and-run.
            text: >-
              With a runner on first only, and under two out. A single or double is an Extra base. On a strikeout
              the runner must try to steal: his roll is the play number’s last two digits, plus
              {advanced.hit_and_run.late_start}, plus ARM. Read this in place of the Infield chart.
          - {table: charts.hit_and_run, <<: *chart}
          - lead: Bunt and squeeze.
            text: >-
              A bunter gives up his power: any hit is a single. He may now bunt with a runner on third, which
              uses one of his team’s bunts and this chart. If he strikes out, that runner is out too. With the
              infield in, read one column to the right (E stays E).
          - {table: charts.squeeze, <<: *chart}
          - lead: Playing alone.
            text: >-
              With a runner on, go down the other team’s lines for batting or for fielding. Where one fits, roll
              00–99: in the range, it makes that call. Stop at the first call, but go on after a steal. Skip
              bunts when it has none left. “Late” is the last three innings, and extra ones. Batters go by their
              number in the order.
          - {table: charts.solitaire, <<: *chart, heads: [Call, When, Roll], widths: [1.9, 11, 1.2], align: left}
          - lead: The other team’s substitutions.
            text:
              - Bring in a reliever when the pitcher is tired or has given up five runs. Late, and level or behind,
                pinch-hit for the pitcher with the best average on the bench.
              - when: set.platoon
                text: >-
                  Choose a left-handed reliever for a left-handed batter, and right for right. Choose a pinch
                  hitter of the other hand from the pitcher. Late, and level or up to three behind, also pinch-hit
                  for batters 6 to 9 of the pitcher’s own hand, if the new man has a grade at that position.
          - lead: Why is there no rating for range?
            text: >-
              Old records give a fielder’s putouts and assists, but not the balls that he missed. Range figured
              from them is mostly luck, and the hits that he saved are already off his pitchers’ cards. So a
              fielding grade counts errors only.
  baseball_scoresheet:
    game: fifty-fifty
    is:
      - title: "Scoresheet: visitors"
        <<: *page
        blocks: &scoresheet
          - {blanks: [Team, Against, Date, Bunts used], widths: [3, 3, 2, 2]}
          - lines: 9
            line_height: 60
            numbered: true
            total: Runs
            form:
              - {label: "Batter, and substitutes", width: 5.4, lines: 3}
              - {label: Pos, width: 1.1, lines: 3}
              - {label: Field, width: 1.1, lines: 3}
              - {count: "{rules.innings_on_a_sheet}", width: 16, drawing: diamond, align: center}
              - {label: AB, <<: &tally {width: 0.85, lines: 3}}
              - {label: R, <<: *tally}
              - {label: H, <<: *tally}
              - {label: RBI, <<: *tally}
          - form: [Pitching against them, Field, Tires after, Batters faced (tally), IP, H, R, ER, BB, SO]
            widths: [4.9, 1, 2, 10.6]
            lines: 9
            line_height: 17
      - {title: "Scoresheet: home team", <<: *page, blocks: *scoresheet}
  pay-list:
    game: time-travel
    is:
      - title: Pay in millions
        subtitle: "{set.title}"
        when: pay.any
        columns: 2
        gap: 5
        blocks:
          - {heading: "↑ is over the ${pay.budget}M budget", when: pay.teams}
          - {table: pay.teams, heads: [{label: Team, align: left, style: plain}, Players, Pitchers, Nine], widths: [3], align: right, size: 8.5}
          - {heading: The team, when: pay.team}
          - table: pay.team
            <<: &men
              heads: [{label: Place, style: plain}, {label: Name, style: bold}, h/w, {label: Salary, align: right}]
              widths: [1.1, 2.6]
              align: left
              size: 8.5
          - {heading: Also in the set, when: pay.spare}
          - {table: pay.spare, <<: *men}
