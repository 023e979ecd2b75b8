"""Moves the date on under a running game."""

import sys
from datetime import date, timedelta


def pass_midnight(monkeypatch):
    """Return the new day."""
    tomorrow = date.today() + timedelta(1)

    class LikeDate(type):
        def __instancecheck__(cls, value):
            return isinstance(value, date)

    class Later(date, metaclass=LikeDate):
        @classmethod
        def today(cls):
            return tomorrow

    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and getattr(module, "date", None) is date:
            monkeypatch.setattr(module, "date", Later)
    return tomorrow
