"""What the programs of a download run, in place of main.py."""

import multiprocessing
import sys
import traceback
from pathlib import Path


def test_itself() -> int:
    try:
        import self_test

        self_test.main()
    except Exception:  # with no console, PyInstaller would show a box and wait for a click
        traceback.print_exc()
        return 1
    return 0


def start(words: list[str]) -> int:
    from game.cli import main
    from game.cli.standard_streams import prepare_streams

    if words == ["--self-test"]:
        prepare_streams()
        return test_itself()
    # A file was dropped on the icon, or opened with it. With no console, only the window can refuse it.
    if sys.stderr is None and len(words) == 1 and Path(words[0]).suffix.lower() in (".tmx", ".json"):
        from game.app.launch import launch

        prepare_streams()
        return launch(Path(words[0]))
    return main(words)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # the solver's process is this same program, and turns off here
    raise SystemExit(start(sys.argv[1:]))
