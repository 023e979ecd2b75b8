"""One look over the whole folder, in steps short enough to fit between frames.

It is no thread, because one that works in Python makes every frame wait for the interpreter's lock.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import islice
from typing import TypeAlias, TypeVar

from game.storage.games.dates import begun_time
from game.storage.games.game_folder import GAME_ID, OVER, RECORD, GameFolder
from game.storage.games.summaries import GameSummary
from game.storage.stored_file import BACKUP

T = TypeVar("T")
_Queue: TypeAlias = list[tuple[int, str]]  # a heap of ids, the newest on top

_NAMES_A_STEP, _FILES_A_STEP = 2500, 200
_FOR_CONTINUE = 10  # games


class Survey:
    """Has `read` every game whose file is new, changed or gone, the likeliest to be continued first."""

    def __init__(
        self, folder: GameFolder, known: Mapping[str, GameSummary], read: Callable[[str], object]
    ) -> None:
        self._folder = folder
        self._known = known
        self._read = read
        self._steps = self._run()
        self.unread = 0  # games that are in no list yet
        self.listed = self.done = False

    def step(self) -> None:
        self.done = next(self._steps, True) is True

    def _run(self) -> Iterator[None]:
        known = list(self._known)
        new, over = yield from self._list()
        self.listed = True
        unfinished = yield from self._queue(new - over)
        for _ in range(_FOR_CONTINUE):
            yield from self._read_next(unfinished)
        finished = yield from self._queue(new & over)
        # In turns, so that the top of the list fills at once and every game to carry on is soon known.
        while unfinished or finished:
            yield from self._read_next(unfinished)
            yield from self._read_next(finished)
        for batch in _batches(reversed(known), _FILES_A_STEP):
            for game_id in filter(self._changed, batch):
                self._read(game_id)
                yield
            yield

    def _list(self) -> Generator[None, None, tuple[set[str], set[str]]]:
        """Return the ids that are not known, and those that are marked as over."""
        new: set[str] = set()
        over: set[str] = set()
        for names in _batches(self._folder.names(), _NAMES_A_STEP):
            over.update(name.removesuffix(OVER) for name in names if name.endswith(OVER))
            records = [name.removesuffix(BACKUP) for name in names]
            ids = {name.removesuffix(RECORD) for name in records if name.endswith(RECORD)}
            new.update(filter(GAME_ID.fullmatch, (each for each in ids if each not in self._known)))
            self.unread = len(new)
            yield
        return new, over

    def _queue(self, ids: set[str]) -> Generator[None, None, _Queue]:
        queue: _Queue = []
        for game_id in ids:
            heappush(queue, (-self._likely_time(game_id), game_id))
            if len(queue) % _FILES_A_STEP == 0:
                yield
        return queue

    def _read_next(self, queue: _Queue) -> Iterator[None]:
        if queue:
            self._read(heappop(queue)[1])
            self.unread -= 1
            yield

    def _likely_time(self, game_id: str) -> int:
        file = None if (begun := begun_time(game_id)) else self._folder.stat(game_id)
        return begun or (file.st_mtime_ns // 1000 if file else 0)

    def _changed(self, game_id: str) -> bool:
        if not (known := self._known.get(game_id)):
            return False
        file = self._folder.stat(game_id)
        return not file or (file.st_mtime_ns, file.st_size) != (known.written_ns, known.size)


def _batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
