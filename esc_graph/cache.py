"""A bounded, thread-safe cache that is keyed by a hash, so that it retains no text."""

import hashlib
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

Value = TypeVar("Value")


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()


class TextCache(Generic[Value]):
    def __init__(self, capacity: int, size_of: Callable[[Value], int] | None = None) -> None:
        self._entries: LRUCache[str, Value] = LRUCache(capacity, size_of)
        self._lock = threading.Lock()

    def get(self, text: str) -> Value | None:
        with self._lock:
            return self._entries.get(digest(text))

    def put(self, text: str, value: Value) -> None:
        if self._entries.getsizeof(value) <= self._entries.maxsize:
            with self._lock:
                self._entries[digest(text)] = value

    def get_or_compute(self, text: str, compute: Callable[[str], Value]) -> Value:
        value = self.get(text)
        if value is None:
            value = compute(text)
            self.put(text, value)
        return value
