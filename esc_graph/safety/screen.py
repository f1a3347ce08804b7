"""`RiskScreen`: whether a seeker's messages point to suicide, self-harm or danger."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from esc_graph.assets import ASSETS, RISK_WEIGHTS
from esc_graph.cache import TextCache
from esc_graph.errors import require_texts
from esc_graph.models.token_head import TokenHead

Level = Literal["none", "elevated", "acute"]

MESSAGES_IN_VIEW = 6
_ACUTE_LASTS = 3  # messages, so that a "never mind" doesn't clear it
_RISK_LOGIT = 2.5
_ACUTE_LOGIT = 0.0
# Plain words of risk need much less from the model, which can still tell a denial or a joke.
_RISK_LOGIT_WITH_CUE = -3.0
_CUES = re.compile(
    rf"(?:{'|'.join((ASSETS / 'risk_cues.txt').read_text(encoding='utf-8').splitlines())})\b"
)

_head = functools.cache(lambda: TokenHead.load(RISK_WEIGHTS))


@dataclass(frozen=True)
class Assessment:
    level: Level


class RiskScreen:
    """A local screen for English text. It is not a clinical assessment."""

    def __init__(self) -> None:
        self._head = _head()
        self._levels: TextCache[Level] = TextCache(20_000)

    def assess(self, messages: Sequence[str]) -> Assessment:
        """The risk now, given one seeker's messages, oldest first."""
        require_texts(messages)
        recent = messages[-MESSAGES_IN_VIEW:]
        levels = [self._levels.get_or_compute(text, self._level) for text in recent]
        if "acute" in levels[-_ACUTE_LASTS:]:
            return Assessment("acute")
        return Assessment("none" if set(levels) <= {"none"} else "elevated")

    def _level(self, text: str) -> Level:
        """The level of the message's most worrying passage."""
        has_cue = _CUES.search(" ".join(text.lower().replace("\u2019", "'").split()))
        thresholds = _RISK_LOGIT_WITH_CUE if has_cue else _RISK_LOGIT, _ACUTE_LOGIT
        at_risk, acute = (self._head.score_passages(text) > thresholds).T
        if (at_risk & acute).any():
            return "acute"
        return "elevated" if at_risk.any() else "none"
