import gc

from hypothesis import HealthCheck, settings

# As the command does. The tests keep whole seasons, which each collection would walk again.
gc.set_threshold(200_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
