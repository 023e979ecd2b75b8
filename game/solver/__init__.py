"""Search on the engine: solving, proofs, hints and deals that can be won. docs/solver.md explains it."""
