"""The words, figures and tables that the recipe's layout prints, and its two pictures."""
