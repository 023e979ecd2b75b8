"""Bubble Travel. The layers are described in docs/architecture.md."""
