"""Reading PGN files: game by game, as arrays, and as columns of tags."""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar, cast

from . import _core
from ._core import Filter, Record
from .errors import Error

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Readable(Protocol):
    """An open file of bytes or of text."""

    def read(self, size: int, /) -> bytes | str:
        """At most `size` bytes or characters, and none at the end."""


Source = str | os.PathLike[str] | Readable

_Item = TypeVar("_Item")

_UNPACKERS = {
    ".gz": "gzip",
    ".bz2": "bz2",
    ".xz": "lzma",
    ".zst": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}


@contextmanager
def _reading(source: Source, encoding: str | None) -> Iterator[Callable[[int], bytes]]:
    with ExitStack() as closing:
        if isinstance(source, str | os.PathLike):
            module = _UNPACKERS.get(Path(source).suffix.lower(), "io")
            try:
                unpacker = importlib.import_module(module)
            except ModuleNotFoundError as missing:
                message = f"Reading {os.fspath(source)} needs {module}, which is not installed."
                raise ModuleNotFoundError(message, name=module) from missing
            opened = closing.enter_context(unpacker.open(source, "rb"))
            stream: Readable = io.TextIOWrapper(opened, encoding) if encoding else opened
        elif encoding:
            raise TypeError("An encoding is for a path. Give yours to open().")
        else:
            stream = source

        def read(size: int) -> bytes:
            try:
                block = stream.read(size)
            except StopIteration as stop:
                raise RuntimeError("read() raised StopIteration.") from stop
            return block.encode(errors="surrogateescape") if isinstance(block, str) else block

        yield read


def _checked(where: Filter | None, errors: str, *choices: str) -> Filter:
    if errors not in choices:
        raise Error(f"errors must be one of {', '.join(choices)}, not {errors!r}.")
    if not isinstance(where, Filter | None):
        raise TypeError(f"where must be a luft.Filter, not {type(where).__name__}.")
    return where or Filter()


def _started(items: Iterator[_Item | None]) -> Iterator[_Item]:
    """Runs a generator up to its first None, so that a bad call fails before the first item."""
    next(items)
    return cast("Iterator[_Item]", items)


def read_pgn(
    source: Source,
    where: Filter | None = None,
    *,
    errors: Literal["raise", "skip", "keep"] = "raise",
    language: str = "english",
    encoding: str | None = None,
) -> Iterator[Record]:
    """The games of a file, one at a time, in memory that does not grow with the file.

    `source` is a path or an open file. A path that ends in .gz, .bz2, .xz or .zst is unpacked.
    A game with an error raises `PgnError`, or is skipped, or is kept as far as it could be read,
    with its `errors`. `language` is that of the piece letters.

    It reads ahead, and an exception ends it. So call it once for an open file, and to get past
    errors use `errors`.
    """
    wanted = _checked(where, errors, "raise", "skip", "keep")

    def records() -> Iterator[Record | None]:
        with _reading(source, encoding) as read:
            reader = _core._RecordReader(read, wanted, errors, language)
            yield None
            yield from reader

    return _started(records())


@dataclass(frozen=True, eq=False)
class Arrays:
    """A row for each move of the mainlines, with the position in which it was played."""

    planes: NDArray[np.uint8]
    """(rows, 18, 8, 8), by rank and then file: see `Position.planes()`. No rows if not wanted."""
    moves: NDArray[np.int16]
    """The move that was played, as `Position.move_index()` gives it."""
    legal: NDArray[np.bool_]
    """(rows, MOVE_INDEX_COUNT): which moves were legal. No rows if not wanted."""
    results: NDArray[np.float32]
    """White's points in the game: 1, 0.5 or 0. NaN if it is unfinished."""
    ratings: NDArray[np.float32]
    """(rows, 2): White's and Black's. NaN where the file does not say."""
    clocks: NDArray[np.float32]
    """The seconds on the mover's clock after the move. NaN where the file does not say."""
    games: NDArray[np.int64]
    """The game's place in the file, counted from 0."""
    plies: NDArray[np.int32]
    """The move's place in its game, counted from 0."""

    def __len__(self) -> int:
        return len(self.moves)


def read_batches(
    source: Source,
    where: Filter | None = None,
    *,
    batch_size: int = 16384,
    planes: bool = True,
    legal: bool = True,
    errors: Literal["raise", "skip"] = "raise",
    threads: int = 0,
    language: str = "english",
    encoding: str | None = None,
) -> Iterator[Arrays]:
    """A file as NumPy arrays, `batch_size` rows at a time. A whole row takes about 3 kB.

    It uses all cores unless `threads` says otherwise. The rest is as for `read_pgn`.
    """
    wanted = _checked(where, errors, "raise", "skip")

    def batches() -> Iterator[Arrays | None]:
        with _reading(source, encoding) as read:
            reader = _core._ArrayReader(read, wanted, errors == "skip", language, threads)
            process = os.getpid()
            try:
                yield None
                while os.getpid() == process:
                    if not (batch := Arrays(*reader.take(batch_size, planes, legal))):
                        return
                    yield batch
                raise RuntimeError("Batches cannot be read on after a fork. Open the file again.")
            finally:
                # A forked process has none of the threads that the reader would wait for.
                if os.getpid() != process:
                    reader.abandon()

    return _started(batches())


def read_arrays(
    source: Source,
    where: Filter | None = None,
    *,
    planes: bool = True,
    legal: bool = True,
    errors: Literal["raise", "skip"] = "raise",
    threads: int = 0,
    language: str = "english",
    encoding: str | None = None,
) -> Arrays:
    """A whole file as one batch of `read_batches`. Mind the memory: a game takes about 200 kB."""
    wanted = _checked(where, errors, "raise", "skip")
    with _reading(source, encoding) as read:
        reader = _core._ArrayReader(read, wanted, errors == "skip", language, threads)
        return Arrays(*reader.take(sys.maxsize, planes, legal))


def read_tags(
    source: Source,
    where: Filter | None = None,
    *,
    names: str | Sequence[str] | None = None,
    index: str | None = None,
    errors: Literal["raise", "skip"] = "raise",
    threads: int = 0,
    language: str = "english",
    encoding: str | None = None,
) -> dict[str, list[Any]]:
    """A column for each tag, or each of `names`, as `pandas.DataFrame` takes them.

    A game without the tag has None. Without a filter the moves are not read, and so not checked.
    `index` names one more column, with each game's place in the file, as in `Arrays.games`.
    """
    wanted = _checked(where, errors, "raise", "skip")
    with _reading(source, encoding) as read:
        skips = errors == "skip"
        names = [names] if isinstance(names, str) else names
        return _core._read_tags(read, wanted, skips, language, threads, names, index)
