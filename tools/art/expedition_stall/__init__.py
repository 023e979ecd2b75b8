"""The furniture of Expedition: its stall, its camp and its card on the title."""
