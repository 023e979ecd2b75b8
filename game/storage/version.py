"""The game's version, which is written in one place: pyproject.toml."""

import tomllib

from game.paths import ASSETS


def version() -> str:
    # A checkout may be run without being installed, or beside an older install.
    project = ASSETS.parent / "pyproject.toml"
    if project.is_file():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return installed_version("bubble-travel")


def installed_version(package: str) -> str:
    from importlib import metadata  # slow to import, and seldom needed

    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "unknown"
