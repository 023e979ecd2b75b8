import pytest

from game.storage.games import game_folder


@pytest.fixture
def files_read(monkeypatch):
    names, parse = [], game_folder.parse_record
    monkeypatch.setattr(
        game_folder, "parse_record", lambda path, data: names.append(path.stem) or parse(path, data)
    )
    return names
