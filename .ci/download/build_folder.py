"""The steps of .ci/package, in an environment that has the game's dependencies and PyInstaller."""

import shutil
import tempfile
from pathlib import Path

import PyInstaller.__main__
from layout import HERE, ICON, LINUX, NAME, ROOT, WINDOWS
from PIL import Image
from trial import try_download

DIST = ROOT / "dist"
ICON_PIXELS = 256


def freeze() -> Path:
    with tempfile.TemporaryDirectory() as work:
        places = ["--distpath", str(DIST), "--workpath", work]
        PyInstaller.__main__.run([str(HERE / "game.spec"), "--noconfirm", "--log-level", "WARN", *places])
    return DIST / NAME


def furnish(folder: Path) -> None:
    shutil.copyfile(HERE / "README.txt", folder / "README.txt")
    if LINUX:
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        with Image.open(ICON) as icon:
            icon.resize((ICON_PIXELS, ICON_PIXELS), Image.Resampling.LANCZOS).save(
                folder / "bubble-travel.png"
            )


def main() -> None:
    folder = freeze()
    furnish(folder)
    # A zip would lose the links and the permission to run.
    archive = shutil.make_archive(str(folder), "zip" if WINDOWS else "gztar", DIST, NAME)
    try_download(archive)
    print(f"Built and tried: {archive}")


if __name__ == "__main__":
    main()
