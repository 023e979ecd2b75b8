"""Turns keyboards, the mouse and gamepads into intents."""
