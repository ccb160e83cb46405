"""A record's tags as a mapping."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._core import Record


class Tags(MutableMapping[str, str]):
    """The tags of a record, in their order. Changing them changes the record."""

    __slots__ = ("_record",)

    def __init__(self, record: Record) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        value = self._record._tag(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._record._set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._record._remove_tag(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(self._record._tag_names()))

    def __len__(self) -> int:
        return len(set(self._record._tag_names()))

    def __repr__(self) -> str:
        return f"Tags({dict(self)!r})"
