"""The default reader: a learned head on the sentence encoder."""

import numpy as np

from esc_graph.assets import READER_WEIGHTS
from esc_graph.cache import digest
from esc_graph.models.token_head import TokenHead


class LearnedScorer:
    def __init__(self) -> None:
        self._head = TokenHead.load(READER_WEIGHTS)
        self.name = f"learned:{digest(repr(self._head.attention.weight.tolist()))[:8]}"

    def score(self, text: str) -> tuple[float, float]:
        readings = np.tanh(self._head.score_passages(text))
        if not len(readings):
            return 0.0, 0.0
        # Weighted by intensity, so that pages of plain detail don't drown the line that hurts.
        intensity = np.linalg.norm(readings, axis=1) ** 3 + 1e-9
        valence, arousal = np.average(readings, axis=0, weights=intensity)
        return valence, arousal
