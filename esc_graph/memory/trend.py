"""The trend stage (3.2.2), as an exact inner-product search over stretches of trajectories."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import faiss
import numpy as np
from numpy.typing import NDArray

from esc_graph.options import Options

Points = NDArray[np.float64]
Indices = NDArray[np.intp]

_VALENCE_SHARE = 0.7  # of the correlation: valence is read more reliably than arousal
_RECENCY = 0.6  # a turn's weight in the level, relative to the turn after it


@dataclass(frozen=True)
class TrendMatches:
    """Parallel arrays, best match first, with one stretch for each memory."""

    memories: Indices
    turns: Indices
    """The memory's turn that lines up with the seeker's latest."""
    scores: Points
    steps: Points
    """How the memory's emotion changed from that turn to the next."""


@dataclass(frozen=True)
class _Stretches:
    index: faiss.IndexFlatIP
    ends: Indices
    valence_ranks: Points


def unit_ranks(stretches: Points) -> Points:
    """Centred ranks of length 1 along axis 1, whose dot product is Spearman's rho.

    A flat or one-turn series has no order, and gets zeros: it correlates with nothing.
    """
    ranks = np.sign(stretches[:, :, None] - stretches[:, None, :]).sum(axis=2)
    unit: Points = ranks / np.maximum(np.linalg.norm(ranks, axis=1, keepdims=True), 1e-12)
    return unit


class TrendIndex:
    def __init__(self, trajectories: Sequence[Points], options: Options) -> None:
        self._options = options
        lengths = np.array([len(trajectory) for trajectory in trajectories], dtype=np.intp)
        self._points = np.concatenate([np.empty((0, 2)), *trajectories])
        self._memory_of = np.repeat(np.arange(len(lengths)), lengths)
        self._turn_of = np.arange(len(self._points)) - (lengths.cumsum() - lengths)[self._memory_of]
        self._length_of = lengths[self._memory_of]
        self.longest = int(lengths.max(initial=0))
        self._stretches = functools.lru_cache(maxsize=32)(self._prepare)

    def search(self, trajectory: Points, turn_count: int) -> TrendMatches:
        """Match the latest turns of a conversation that has had `turn_count` seeker turns."""
        recent = trajectory[None, -self._options.trend_turns :]
        stretches = self._stretches(recent.shape[1], min(turn_count, self.longest))
        query, offset = self._query(recent)
        products, ends = self._best(stretches, query, unit_ranks(recent)[0, :, 0])
        scores = products + offset
        if self._options.trend == "squared":
            scores = np.sqrt(scores.clip(0))
        steps = self._points[ends + 1] - self._points[ends]
        return TrendMatches(self._memory_of[ends], self._turn_of[ends], scores, steps)

    def _best(
        self, stretches: _Stretches, query: Points, valence_ranks: Points
    ) -> tuple[Points, Indices]:
        """Widen the search until it holds enough different memories that didn't run opposite."""
        wanted, total = self._options.trend_matches, stretches.index.ntotal
        if total == 0:
            return np.empty(0), stretches.ends
        count = 4 * wanted
        while True:
            products, rows = stretches.index.search(query.astype(np.float32), min(count, total))
            products, rows = products[0], rows[0]
            exhausted = count >= total
            if self._options.trend == "signed":
                agrees = stretches.valence_ranks[rows] @ valence_ranks > -1e-9
                if agrees.any() or not exhausted:
                    products, rows = products[agrees], rows[agrees]
            ends = stretches.ends[rows]
            firsts = np.sort(np.unique(self._memory_of[ends], return_index=True)[1])[:wanted]
            if len(firsts) == wanted or exhausted:
                return products[firsts].astype(np.float64), ends[firsts]
            count *= 4

    def _prepare(self, width: int, turn_count: int) -> _Stretches:
        usable = self._turn_of == turn_count - 1
        if self._options.alignment == "flexible":
            usable |= self._length_of <= turn_count
        usable &= (self._turn_of >= width - 1) & (self._turn_of + 1 < self._length_of)
        ends = np.flatnonzero(usable)
        stretches = self._points[ends[:, None] + np.arange(1 - width, 1)]
        keys = self._keys(stretches)
        index = faiss.IndexFlatIP(keys.shape[1])
        index.add(keys.astype(np.float32))
        return _Stretches(index, ends, unit_ranks(stretches)[:, :, 0])

    def _keys(self, stretches: Points) -> Points:
        count, width, _ = stretches.shape
        ranks = unit_ranks(stretches)
        if self._options.trend == "squared":
            # (x . y)^2 is the dot product of x's and y's outer products with themselves.
            return (ranks[:, :, None] * ranks[:, None, :]).reshape(count, 2 * width * width)
        recency = _RECENCY ** np.arange(width)[::-1]
        levels = stretches * np.sqrt(recency / recency.sum())[:, None]
        ranks *= np.sqrt([_VALENCE_SHARE, 1 - _VALENCE_SHARE])
        ranks, levels = ranks.reshape(count, 2 * width), levels.reshape(count, 2 * width)
        return np.hstack([ranks, levels, (levels**2).sum(axis=1, keepdims=True)])

    def _query(self, recent: Points) -> tuple[Points, float]:
        """A vector and an offset, such that `vector . key + offset` is the score."""
        key = self._keys(recent)
        if self._options.trend == "squared":
            return key / 2, 0.0
        # (1 - w) * rho + w * (1 - |x - y|^2), with the square multiplied out.
        weight = self._options.level_weight
        ranks, levels = np.split(key[0, :-1], 2)
        query = np.concatenate([(1 - weight) * ranks, 2 * weight * levels, [-weight]])
        return query[None], weight * (1 - key[0, -1])
