"""Whether the numbers printed on the cards give back the real season."""
