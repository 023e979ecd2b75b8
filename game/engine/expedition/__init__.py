"""The rules of Expedition, a run of shafts with a bag to build. See docs/players/expedition.md."""
