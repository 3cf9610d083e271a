format: 1
title: Tuesday League
edition: spring
team: [Cardinals, Reds]
min-pa: 600
method: classic
paper: a4
backs: true
only: yaml
overrides: house.yaml
