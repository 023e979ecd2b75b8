"""The window, the fixed-timestep loop, the scene stack and the solver's worker process."""
