"""PyInstaller's recipe, which build_folder.py runs."""

import re
from pathlib import Path

from layout import COMMAND, DATA, DATA_FOLDERS, GAME, HERE, ICON, NAME, ROOT, VERSION, WINDOWS
from notices import Contents, write_notices
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

# Optional imports of the libraries and of Python itself, which the game never reaches.
UNUSED_MODULES = [
    *("numpy", "PIL", "setuptools", "pkg_resources", "tkinter", "readline", "curses", "unittest"),
    *("ssl", "_ssl", "_hashlib", "_uuid", "_bz2", "_lzma", "_zstd", "pydoc"),
]
# Every desktop has these, and on Linux an older copy would break the graphics driver. The font is unused.
LEFT_OUT = re.compile(
    r"lib(stdc\+\+|gcc_s|z|X11|Xau|Xdmcp|xcb|bsd|md)\.so|ucrtbase|api-ms-win-|freesansbold", re.IGNORECASE
)


def game_modules() -> list[str]:
    """Some are imported by name, so all are listed."""
    parts = (path.relative_to(ROOT).with_suffix("").parts for path in (ROOT / "game").rglob("*.py"))
    return [".".join(names).removesuffix(".__init__") for names in parts]


def kept(entries: Contents) -> Contents:
    return [entry for entry in entries if not LEFT_OUT.match(Path(entry[0]).name)]


def without_doubles(libraries: Contents) -> Contents:
    """On Windows pygame's are gathered twice, and the game would talk to an SDL that has no window."""
    names = {name for name, _, _ in libraries}
    return [entry for entry in libraries if entry[0].removeprefix("pygame\\") not in names - {entry[0]}]


def windows_details() -> dict[str, object]:
    """The icon, and the name that the task bar and the Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
    texts = {"FileDescription": "Bubble Travel", "ProductName": "Bubble Travel", "ProductVersion": VERSION}
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    parts = [info.StringFileInfo([english]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return {"icon": str(ICON), "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)}


def program(name: str, *, console: bool) -> EXE:
    details = windows_details() if WINDOWS else {}
    return EXE(modules, found.scripts, name=name, console=console, exclude_binaries=True, **details)


found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT), str(HERE.parent)],
    hiddenimports=game_modules(),
    excludes=UNUSED_MODULES,
    module_collection_mode={"pygame": "py", "pytmx": "py"},  # the LGPL asks that they can be replaced
    datas=[
        *((str(ROOT / folder), f"{DATA}/{folder}") for folder in DATA_FOLDERS),
        (str(ROOT / "pyproject.toml"), DATA),  # for the version
        *collect_data_files("fontpkg_atkinson_hyperlegible"),
        *copy_metadata("pygame-ce"),  # for the crash log
    ],
)
modules, binaries = PYZ(found.pure), without_doubles(kept(found.binaries))
programs = [program(COMMAND, console=True), *([program(GAME, console=False)] if WINDOWS else [])]
COLLECT(*programs, binaries, kept(found.datas), name=NAME)
write_notices(Path(CONF["distpath"], NAME, "licences"), found.pure, binaries)
