"""The campaign: two journeys of preset levels."""
