"""The crisis resources that code, and not the model, adds to a reply."""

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


def resources_due(level: Level, recent_replies: Sequence[str]) -> bool:
    """They are given when risk appears or rises, and not again while they are still in view."""
    given = {RESOURCES[level], RESOURCES["acute"]}
    return not any(text in reply for text in given for reply in recent_replies)
