"""The rules of Expedition, a run of shafts with a bag that the player builds. See docs/expedition.md."""
