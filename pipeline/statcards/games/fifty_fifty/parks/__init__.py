"""Ballparks: taking them off the players' cards, and the cards that put them back."""
