"""Bubble Travel. The layers are described in docs/developers/architecture.md."""
