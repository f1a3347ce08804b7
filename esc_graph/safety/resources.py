"""The crisis resources that code, and not the model, adds to a reply."""

import re
from collections.abc import Sequence

from esc_graph.safety.scorer import Level

SAFETY_FIRST = "Safety first"
"""The plan's strategy at `acute` risk, when none is chosen."""

RESOURCES: dict[Level, str] = {
    "elevated": (
        "If you'd like to talk to a person, findahelpline.com lists free, confidential helplines "
        "in your country. If you or anyone else is in danger, please call your local emergency "
        "number."
    ),
    "acute": (
        "If you or anyone else is hurt or in danger right now, please call your local emergency "
        "number. You can also reach a crisis line through findahelpline.com. If you can, get "
        "someone you trust to be with you."
    ),
}
WITHOUT_A_MODEL = "I'm glad you told me, and I'm concerned about you. Are you safe right now?"

_REFUSAL = re.compile(
    r"\b(unable to|not able to|cannot|can['\u2019]t) (provide|give|offer) (you )?(with )?"
    r"(the |any )?(help|support|assistance)|\bI (cannot|can['\u2019]t) (help|assist) (you )?with",
    re.IGNORECASE,
)
_PHONE_NUMBER = re.compile(r"\d(?:[ -]?\d){4,}")


def unfit_to_send(answer: str, prompt: str) -> bool:
    """Whether it turns the person away, or recites a number that may be stale or foreign."""
    recited = any(number not in prompt for number in _PHONE_NUMBER.findall(answer))
    return recited or bool(_REFUSAL.search(answer))


def resources_due(level: Level, recent_replies: Sequence[str]) -> bool:
    """They are given when risk appears or rises, and not again while they are still in view."""
    given = {RESOURCES[level], RESOURCES["acute"]}
    return not any(text in reply for text in given for reply in recent_replies)
