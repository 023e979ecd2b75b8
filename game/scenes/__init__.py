"""The screens. Each wires intents to the table and the table to views, and none imports another."""
