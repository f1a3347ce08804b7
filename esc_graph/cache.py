"""A bounded, thread-safe cache of values computed from text, keyed by its hash."""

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

    def get_or_compute(self, text: str, compute: Callable[[str], Value]) -> Value:
        key = digest(text)
        with self._lock:
            value = self._entries.get(key)
        if value is None:
            value = compute(text)
            if self._entries.getsizeof(value) <= self._entries.maxsize:
                with self._lock:
                    self._entries[key] = value
        return value
