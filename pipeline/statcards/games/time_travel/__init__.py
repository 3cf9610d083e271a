"""Flash cards for Time*Travel baseball. See docs/time-travel.md."""
