"""The screens of Expedition."""
