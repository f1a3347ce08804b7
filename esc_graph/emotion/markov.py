"""Anticipating the next emotion with a Markov chain (3.3)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from esc_graph.emotion.states import StateSpace
from esc_graph.options import Options

Array = NDArray[np.float64]

_SMOOTHING = 100.0  # each row starts with this many transitions, spread as the base rates
_CENTRE_RADIUS = 0.5  # where a state's readings are taken to lie until some are seen


@dataclass(frozen=True)
class Forecast:
    label: str
    point: Array
    probabilities: Array


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    normalised: Array = weights / weights.sum(axis=-1, keepdims=True)
    return normalised


class MarkovChain:
    def __init__(self, trajectories: Sequence[Array], states: StateSpace, options: Options) -> None:
        self._states = states
        self._options = options
        size = len(states.names)
        before = np.concatenate([np.empty((0, 2)), *(points[:-1] for points in trajectories)])
        after = np.concatenate([np.empty((0, 2)), *(points[1:] for points in trajectories)])
        arrivals = states.nearest(after)
        self.counts = np.zeros((size, size))
        np.add.at(self.counts, (states.nearest(before), arrivals), 1)  # Eq. 1

        if options.transitions == "softmax":
            self.matrix = softmax(self.counts)  # Eq. 2
        else:
            base_rates = self.counts.sum(axis=0) + 1
            smoothed = self.counts + _SMOOTHING * base_rates / base_rates.sum()
            self.matrix = smoothed / smoothed.sum(axis=1, keepdims=True)

        # Readings lie well inside the circle, so each state stands at the mean of its own.
        totals = _CENTRE_RADIUS * states.coordinates
        np.add.at(totals, arrivals, after)
        self._centres = totals / (self.counts.sum(axis=0) + 1)[:, None]

    def anticipate(
        self, current: Array, shift: Array, neighbours: int, personality: Array
    ) -> Forecast:
        """The next emotion, given the mean `shift` of some retrieved `neighbours`."""
        options = self._options
        row = self.matrix[self._states.nearest(current)[0]]
        rate = options.shift_rate * neighbours / max(neighbours + options.shift_shrinkage, 1)
        if options.transitions == "softmax":
            coordinates = self._states.coordinates
            probabilities = softmax(row + rate * (coordinates @ shift) * personality)  # Eq. 3
            point = (personality * probabilities) @ coordinates
            return Forecast(self._states.label(point), point, probabilities)

        # The chain already holds the usual drift, so retrieval adds only how it differs.
        surprise = current + shift - row @ self._centres
        probabilities = softmax(
            np.log(row)
            + rate * (self._centres @ surprise)
            + options.personality_weight * np.log(personality)
        )
        return Forecast(
            self._likeliest(probabilities), probabilities @ self._centres, probabilities
        )

    def _likeliest(self, probabilities: Array) -> str:
        """The likeliest state on the likeliest side: negative, neutral or positive.

        The state nearest the mean would nearly always be neutral, where the two sides cancel.
        """
        sides = np.sign(self._states.coordinates[:, 0]).astype(int) + 1
        side = np.bincount(sides, probabilities).argmax()
        return self._states.names[np.where(sides == side, probabilities, 0).argmax()]
