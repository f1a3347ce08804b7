"""The paper's reader (3.2.1): the mean of lexicon words over sliding windows."""

import csv
import re
from pathlib import Path

import numpy as np

from esc_graph.assets import OPEN_LEXICON
from esc_graph.cache import digest
from esc_graph.errors import InputError

WINDOW = 10
MIN_EMOTION_SHARE = 0.2

Lexicon = dict[str, tuple[float, float]]


class LexiconScorer:
    def __init__(self, path: str | Path | None = None) -> None:
        self._lexicon = load_lexicon(Path(path or OPEN_LEXICON))
        source = "nrc-vad" if path else "glasgow+vader"
        self.name = f"lexicon:{source}:{digest(repr(self._lexicon))[:8]}"

    def score(self, text: str) -> tuple[float, float]:
        words = re.findall(r"\w+(?:['-]\w+)*", text.lower().replace("\u2019", "'"))
        known = np.array([word in self._lexicon for word in words], dtype=float)
        if not known.any():
            return 0.0, 0.0
        points = np.array([self._lexicon.get(word, (0.0, 0.0)) for word in words])
        window = np.ones(min(WINDOW, len(words)))
        counts, valence, arousal = (np.convolve(x, window, "valid") for x in (known, *points.T))
        valid = counts / len(window) >= MIN_EMOTION_SHARE
        if not valid.any():
            return 0.0, 0.0
        return (valence[valid] / counts[valid]).mean(), (arousal[valid] / counts[valid]).mean()


def load_lexicon(path: Path) -> Lexicon:
    """Read NRC VAD's layout, version 1 (0 to 1) or version 2 (-1 to 1), onto -1 to 1."""
    try:
        lines = path.expanduser().read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise InputError(f"Cannot read the lexicon {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"The lexicon {path} is not UTF-8 text. Save it as UTF-8.") from error
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    rows = [
        (number, [cell.strip().lower() for cell in row])
        for number, row in enumerate(csv.reader(lines, delimiter=delimiter), start=1)
        if "".join(row).strip()
    ]
    header = ["word", "valence", "arousal"]
    for position, (_, row) in enumerate(rows):
        if {"valence", "arousal"} <= set(row):
            header, rows = row, rows[position + 1 :]
            break
    term = next((header.index(name) for name in ("term", "word") if name in header), 0)
    columns = header.index("valence"), header.index("arousal")
    lexicon = {}
    for number, row in rows:
        point = _point(row, columns, f"{path}, line {number}")
        if term in columns or term >= len(row) or not row[term]:
            raise InputError(f"{path}, line {number}: the term is missing.")
        lexicon[row[term]] = point
    if not lexicon:
        raise InputError(f"The lexicon {path} has no entries.")
    if "term" in header or min(map(min, lexicon.values())) < 0:
        return lexicon
    return {word: (2 * v - 1, 2 * a - 1) for word, (v, a) in lexicon.items()}


def _point(row: list[str], columns: tuple[int, int], where: str) -> tuple[float, float]:
    try:
        valence, arousal = (float(row[column].replace(",", ".")) for column in columns)
    except (ValueError, IndexError):
        raise InputError(f"{where}: expected a term, its valence and its arousal.") from None
    if not (abs(valence) <= 1 and abs(arousal) <= 1):
        raise InputError(f"{where}: valence and arousal must lie between -1 and 1.")
    return valence, arousal
