"""Fifty-fifty baseball cards, after David Minch (Table Top Sports, 1978)."""

PYTHON = {
    "calls": {"fifty-fifty-solver": "game:FiftyFifty"},
    "block": {
        "baseball_field": "design.scoresheet:draw_field",
        "fifty_fifty_hit_roll": "design.blocks:draw_hit_roll",
        "fifty_fifty_notes": "design.blocks:draw_notes",
        "fifty_fifty_results": "design.results:draw_results",
        "fifty_fifty_skills": "design.blocks:draw_skills",
    },
    "pages": {
        "baseball_scoresheet": "design.scoresheet:scoresheet",
        "fifty_fifty_advanced": "design.chart_pages:advanced_page",
        "fifty_fifty_example": "design.example:example_page",
        "fifty_fifty_charts": "design.chart_pages:basic_page",
    },
    "cards": {
        "fifty_fifty_park": "parks.card:park_cards",
        "fifty_fifty_rosters": "design.roster:roster_cards",
    },
    "pick": {"fifty_fifty_printed": "small_samples:printed_cards"},
    "texts": {
        "player": "design.wording:player_texts",
        "real": "design.wording:real_figures",
        "rules": "design.pages:rule_texts",
    },
}
