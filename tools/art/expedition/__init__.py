"""Expedition's charms, upgrades, keepers, bags and tiers."""
