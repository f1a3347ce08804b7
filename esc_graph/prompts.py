"""Fill the templates in assets/prompts. Fixed text comes first, because providers cache it."""

import functools
import json
import re
from collections.abc import Sequence

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from esc_graph.assets import ASSETS
from esc_graph.dialogue import Turn
from esc_graph.models.choice import LETTERS
from esc_graph.planning.strategies import Strategies
from esc_graph.state import SupportPlan
from esc_graph.transcript import Utterance

_EXAMPLE_CHARS = 400


def supporter_system(supporter: str, app_prompts: Sequence[str | None]) -> SystemMessage:
    """One system message, since several providers accept no more."""
    parts = [*filter(None, app_prompts), _fill(f"supporter_{supporter}")]
    return SystemMessage("\n\n".join(parts))


def conversation(history: Sequence[Utterance], guidance: str, role: str) -> list[BaseMessage]:
    """The history as chat messages, with this turn's guidance at the very end."""
    messages: list[BaseMessage] = [
        (HumanMessage if utterance.from_seeker else AIMessage)(_shown(utterance))
        for utterance in history
    ]
    if role == "system":
        return [*messages, SystemMessage(guidance)]
    latest = messages.pop().text
    return [*messages, HumanMessage(f"{latest}\n\n<guidance>\n{guidance}\n</guidance>")]


def guidance(plan: SupportPlan, description: str, examples: Sequence[Turn], words: int) -> str:
    quoted = "\n".join(_quote(turn.supporter[:_EXAMPLE_CHARS]) for turn in examples)
    return _fill(
        "guidance",
        examples=_fill("examples", quoted=quoted) + "\n" if examples else "",
        emotion=plan["emotion"]["label"].lower(),
        anticipated=plan["anticipated"]["label"].lower(),
        strategy=plan["strategy"],
        description=description,
        words=words,
        caution="" if plan["risk"]["level"] == "none" else "\n" + _fill("caution"),
    )


def safety_guidance(level: str) -> str:
    return _fill(f"guidance_{level}")


def candidates(
    history: Sequence[Utterance], plan: SupportPlan, strategies: Strategies, count: int
) -> list[BaseMessage]:
    lettered = zip(LETTERS, strategies.items(), strict=False)
    listing = "\n".join(f"{letter}. {name}: {text}" for letter, (name, text) in lettered)
    lines = (_quote({"seeker" if u.from_seeker else "supporter": _shown(u)}) for u in history)
    request = _fill(
        "candidates_request",
        conversation="\n".join(lines),
        trajectory=", ".join(emotion["label"] for emotion in plan["trajectory"]),
        anticipated=plan["anticipated"]["label"],
        count=min(count, len(strategies)),
    )
    return [SystemMessage(_fill("candidates_system", strategies=listing)), HumanMessage(request)]


def personality(profile: str, states: Sequence[str]) -> list[BaseMessage]:
    return [HumanMessage(_fill("personality", profile=_quote(profile), states=", ".join(states)))]


def _shown(utterance: Utterance) -> str:
    if utterance.has_attachment:
        return (
            f"{_untagged(utterance.text)}\n(They sent an attachment that you cannot open.)".strip()
        )
    return _untagged(utterance.text) or "(They sent an empty message.)"


def _quote(value: object) -> str:
    return _untagged(json.dumps(value, ensure_ascii=False))


def _untagged(text: str) -> str:
    """Only the app may open or close a guidance note."""
    return re.sub(r"<(?=[\s/]*guidance)", "&lt;", text, flags=re.IGNORECASE)


def _fill(name: str, **values: object) -> str:
    return _template(name).format(**values)


@functools.cache
def _template(name: str) -> str:
    return (ASSETS / "prompts" / f"{name}.txt").read_text(encoding="utf-8").strip()
