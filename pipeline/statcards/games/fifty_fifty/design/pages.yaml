# The two pages of charts, as a recipe declares a page. A `chart` block is replaced by that table.
charts:
  title: Charts
  blocks:
    - {lead: Read the play number, text: on every chart but the last.}
    - lead: Columns with †
      when: rules.other_leagues
      text: are for the {rules.other_leagues}. A game uses the home team’s.
    - lead: Error chart.
      text: >-
        An infield or outfield chance with a play number under {rules.errors_below}. The die names the
        fielder. Column: his grade. Outside his range there is no error.
    - chart: errors
    - lead: Infield chart.
      text: "An infield chance with no error, a runner on, and under two out. Column: the batter’s RUN."
    - chart: infield
    - lead: Outfield chart.
      text: >-
        An outfield chance with no error, a runner on second or third, and under two out. Column: the
        lead runner’s RUN.
    - chart: outfield
    - lead: Single chart.
      text: "A runner on first or second. Column: the RUN of the runner on second, or else on first."
    - chart: single
    - {lead: Double chart., text: "A runner on first. Column: that runner’s RUN."}
    - chart: double
    - {lead: Bunt chart., text: "An infield or outfield chance on a bunt. Column: the lead runner’s RUN."}
    - chart: bunt
    - lead: Catcher chart.
      text: >-
        The die shows 6, with a runner on. Read the last two digits of the card number. Column: the
        catcher’s grade. Any other number: nothing.
    - chart: battery

advanced:
  title: Advanced rules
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
    - chart: send
    - lead: Infield in.
      text: With a runner on third and under two out, read this in place of the Infield chart. Errors
        come first, as usual.
    - chart: infield_in
    - lead: Hit-and-run.
      text: >-
        With a runner on first only, and under two out. A single or double is an Extra base. On a strikeout
        the runner must try to steal: his roll is the play number’s last two digits, plus
        {advanced.hit_and_run.late_start}, plus ARM. Read this in place of the Infield chart.
    - chart: hit_and_run
    - lead: Bunt and squeeze.
      text: >-
        A bunter gives up his power: any hit is a single. He may now bunt with a runner on third, which
        uses one of his team’s bunts and this chart. If he strikes out, that runner is out too. With the
        infield in, read one column to the right (E stays E).
    - chart: squeeze
    - lead: Playing alone.
      text: >-
        With a runner on, go down the other team’s lines for batting or for fielding. Where one fits, roll
        00–99: in the range, it makes that call. Stop at the first call, but go on after a steal. Skip
        bunts when it has none left. “Late” is the last three innings, and extra ones. Batters go by their
        number in the order.
    - chart: solitaire
    - lead: The other team’s substitutions.
      text:
        - Bring in a reliever when the pitcher is tired or has given up five runs. Late, and level or behind,
          pinch-hit for the pitcher with the best average on the bench, but not with a SMALL SAMPLE card.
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
