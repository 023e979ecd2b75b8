"""The screens. Each wires intents to the session and the session to views, and none imports another."""
