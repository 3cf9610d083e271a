"""Fifty-fifty baseball cards, after David Minch (Table Top Sports, 1978)."""
