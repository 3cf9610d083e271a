"""Title Bout boxers as mini-game cards, by Tom Trunzo's formulas."""
