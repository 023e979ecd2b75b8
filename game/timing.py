"""The fixed timestep."""

TICKS_A_SECOND = 60
TICK = 1 / TICKS_A_SECOND
