"""The risk in one message: two learned models that err differently, and a list of plain cues."""

import re
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from esc_graph.assets import ASSETS, RISK_KERNEL, RISK_WEIGHTS
from esc_graph.models.encoder import DIMENSIONS, shared_encoder
from esc_graph.models.token_head import TokenHead

Level = Literal["none", "elevated", "acute"]

KERNEL_GAMMA = 1.5
_KERNEL_WEIGHT = 3.0
_THRESHOLD = 2.0
_THRESHOLD_WITH_CUE = -4.0  # plain words of risk stand unless the models are sure they are harmless


class RiskScorer:
    def __init__(self) -> None:
        self._head = TokenHead.load(RISK_WEIGHTS)
        self._kernel = {k: array.astype(np.float32) for k, array in load_file(RISK_KERNEL).items()}
        cues = (ASSETS / "risk_cues.txt").read_text(encoding="utf-8").splitlines()
        self._cues = re.compile(rf"\b(?:{'|'.join(cues)})\b")

    def level(self, text: str) -> Level:
        """The level of the message's most worrying passage."""
        risk, urgency = self.scores(text).T
        has_cue = self._cues.search(" ".join(text.lower().replace("\u2019", "'").split()))
        at_risk = risk > (_THRESHOLD_WITH_CUE if has_cue else _THRESHOLD)
        if (at_risk & (urgency > 0)).any():
            return "acute"
        return "elevated" if at_risk.any() else "none"

    def scores(self, text: str) -> NDArray[np.float64]:
        """Risk and urgency for each passage. The head reads wording; the kernel reads meaning."""
        scores = self._head.score_passages(text)
        vectors = [passage.vector for passage in shared_encoder().encode(text).passages]
        # Not a matrix product: at this size BLAS would start threads that spin through the turn.
        cosines = np.einsum(
            "pd,sd->ps", np.reshape(vectors, (-1, DIMENSIONS)), self._kernel["vectors"]
        )
        margins = np.exp(2 * KERNEL_GAMMA * (cosines - 1)) @ self._kernel["weights"]
        scores[:, 0] += _KERNEL_WEIGHT * (margins + self._kernel["bias"])
        return scores
