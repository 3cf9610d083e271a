format: 1
overrides:
- card: John Denny
  role: pitcher
  rating: home run
  value: 20
  reason: His park flattered him

- card: Pete Rose
  team: Reds
  ratings:
    walk: 100
    running: B
  reason: Voted at the spring meeting
