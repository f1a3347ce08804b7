"""Hierarchical retrieval (3.2.2): by emotional trend, then by meaning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from esc_graph.dialogue import Dialogue
from esc_graph.memory.trend import Points, TrendIndex
from esc_graph.options import Options


@dataclass(frozen=True)
class Match:
    id: str
    turn: int
    trend_score: float
    semantic_score: float


@dataclass(frozen=True)
class Retrieval:
    matches: list[Match]
    shift: Points
    """The paper's delta E: the mean next step of the neighbours."""
    neighbours: int


class Memory:
    def __init__(
        self,
        dialogues: Sequence[Dialogue],
        trajectories: Sequence[Points],
        situations: NDArray[np.float32],
        options: Options,
    ) -> None:
        self.dialogues = {dialogue.id: dialogue for dialogue in dialogues}
        self._ids = list(self.dialogues)
        self._trends = TrendIndex(trajectories, options)
        self.longest = self._trends.longest
        self._situations = situations
        self._options = options

    def retrieve(self, trajectory: Points, turn_count: int, gist: NDArray[np.float32]) -> Retrieval:
        found = self._trends.search(trajectory, turn_count)
        similarity = self._situations[found.memories] @ gist
        best = np.argsort(-similarity, kind="stable")[: self._options.memories]
        matches = [
            Match(
                self._ids[found.memories[row]],
                int(found.turns[row]),
                float(found.scores[row]),
                float(similarity[row]),
            )
            for row in best
        ]
        steps = found.steps[best] if self._options.shift_from == "memories" else found.steps
        return Retrieval(matches, steps.sum(axis=0) / max(len(steps), 1), len(steps))
