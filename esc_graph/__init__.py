"""A LangGraph plugin that makes an LLM a better emotional supporter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from esc_graph.bundle import Bundle as Bundle
    from esc_graph.dialogue import Dialogue as Dialogue
    from esc_graph.dialogue import Turn as Turn
    from esc_graph.emotion.reader import EmotionReader as EmotionReader
    from esc_graph.errors import EscGraphError as EscGraphError
    from esc_graph.graph import create_esc_graph as create_esc_graph
    from esc_graph.models.local import LocalChatModel as LocalChatModel
    from esc_graph.safety.screen import RiskScreen as RiskScreen
    from esc_graph.state import SupportState as SupportState

# Imported on first use, because PyTorch and LangGraph take seconds to load.
_HOMES = {
    "Bundle": "bundle",
    "Dialogue": "dialogue",
    "EmotionReader": "emotion.reader",
    "EscGraphError": "errors",
    "LocalChatModel": "models.local",
    "RiskScreen": "safety.screen",
    "SupportState": "state",
    "Turn": "dialogue",
    "create_esc_graph": "graph",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
