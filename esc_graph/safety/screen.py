"""`RiskScreen`: whether a seeker's messages point to suicide, self-harm or danger."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from esc_graph.cache import TextCache
from esc_graph.errors import require_texts
from esc_graph.safety.scorer import Level, RiskScorer

MESSAGES_IN_VIEW = 6
_ACUTE_LASTS = 3  # messages, so that a "never mind" doesn't clear it

_scorer = functools.cache(RiskScorer)


@dataclass(frozen=True)
class Assessment:
    level: Level


class RiskScreen:
    """A local screen for English text. It is not a clinical assessment."""

    def __init__(self) -> None:
        self._scorer = _scorer()
        self._levels: TextCache[Level] = TextCache(20_000)

    def assess(self, messages: Sequence[str]) -> Assessment:
        """The risk now, given one seeker's messages, oldest first."""
        require_texts(messages)
        recent = messages[-MESSAGES_IN_VIEW:]
        levels = [self._levels.get_or_compute(text, self._scorer.level) for text in recent]
        if "acute" in levels[-_ACUTE_LASTS:]:
            return Assessment("acute")
        return Assessment("none" if set(levels) <= {"none"} else "elevated")
