"""Gathers the licence of everything that was bundled, and stops the build at anything that has none."""

import re
import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path
from typing import TypeAlias

from layout import HERE

Contents: TypeAlias = list[tuple[str, str, str]]  # as PyInstaller lists them: name, source and kind
TEXTS = HERE / "licences"
COMPONENTS = tomllib.loads((HERE / "components.toml").read_text(encoding="utf-8"))
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_INSTALLED = re.compile(r"[\\/](site|dist)-packages[\\/]")
_PREFACE = """\
Bubble Travel is built with the work of others, listed here with the files that hold its terms.
The libraries under the LGPL are unmodified, and are separate files in _internal, which you may replace.
Their source is at the addresses given.
"""


class Unlicensed(SystemExit):
    def __init__(self, what: str) -> None:
        super().__init__(f"No licence is known for {what}. See .ci/download/components.toml.")


def write_notices(folder: Path, modules: Contents, binaries: Contents) -> None:
    """Write the licences of these modules and binaries."""
    folder.mkdir()
    libraries = ["python", *(Path(name).name for name, _, kind in binaries if kind == "BINARY")]
    entries = [
        _python(folder),
        *(_package(folder, name) for name in _packages(modules) if name not in COMPONENTS),
        *(_component(folder, name) for name in components_of(libraries)),
    ]
    (folder / "README.txt").write_text("\n".join([_PREFACE, *entries]), encoding="utf-8")


def components_of(libraries: list[str]) -> list[str]:
    """Return the names of the components that these files are, or have compiled into them."""
    names = {name for name, about in COMPONENTS.items() if "files" not in about}
    for library in libraries:
        stem = library.lower().removeprefix("lib")
        owners = {name for name, about in COMPONENTS.items() if re.match(about.get("files", "$"), stem)}
        if not owners:
            raise Unlicensed(library)
        names |= owners
    return sorted(names, key=str.lower)


def _packages(modules: Contents) -> list[str]:
    owners = metadata.packages_distributions()
    # Those that are neither the standard library's nor ours.
    foreign = {name.partition(".")[0] for name, source, _ in modules if _INSTALLED.search(source)}
    if unowned := foreign - owners.keys():
        raise Unlicensed(", ".join(sorted(unowned)))
    # PyInstaller's loader is the program itself.
    return sorted({"pyinstaller", *(package for name in foreign for package in owners[name])}, key=str.lower)


def _python(folder: Path) -> str:
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = [path for place in places for path in Path(place).glob("LICENSE*.txt")]
    if not found:
        raise Unlicensed("Python")
    shutil.copyfile(found[0], folder / "python.txt")
    return _entry(f"Python {sys.version.split()[0]}", ["python.txt"])


def _package(folder: Path, name: str) -> str:
    package = metadata.distribution(name)
    files = [
        file for file in package.files if ".dist-info" in file.parts[0] and _LICENCE_FILE.match(file.name)
    ]
    if not files:
        raise Unlicensed(name)
    text = "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    (folder / f"{name.lower()}.txt").write_text(text, encoding="utf-8")
    return _entry(f"{name} {package.version}", [f"{name.lower()}.txt"])


def _component(folder: Path, name: str) -> str:
    about = COMPONENTS[name]
    for text in about["texts"]:
        shutil.copyfile(TEXTS / text, folder / text)
    return _entry(name, about["texts"], about.get("note"))


def _entry(title: str, texts: list[str], note: str | None = None) -> str:
    return f"{title}: {', '.join(texts)}" + (f"\n    {note}" if note else "")
