"""Where a chat's thread is kept: in memory, unless the user asks to save it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from langgraph.checkpoint.sqlite import SqliteSaver
from platformdirs import user_data_path

from esc_graph.errors import InputError


@contextmanager
def open_threads(path: Path | None, *, saved: bool) -> Iterator[SqliteSaver]:
    path = (path or user_data_path("esc-graph") / "threads.sqlite").expanduser()
    with ExitStack() as stack:
        try:
            if saved and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)  # private to its owner; SQLite's side files follow suit
            target = str(path) if saved else ":memory:"
            saver = stack.enter_context(SqliteSaver.from_conn_string(target))
            saver.setup()
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"Cannot keep threads in {path}: {error}.") from error
        yield saver
