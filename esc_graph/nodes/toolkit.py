"""What the nodes work with. It is built once for a graph, and holds nothing about any person."""

import logging
from typing import Any

import numpy as np
from langchain_core.language_models import BaseChatModel
from numpy.typing import NDArray

from esc_graph.bundle import Bundle
from esc_graph.emotion.markov import MarkovChain
from esc_graph.emotion.reader import EmotionReader
from esc_graph.memory.retrieval import Memory
from esc_graph.models.choice import Chooser
from esc_graph.models.encoder import shared_encoder
from esc_graph.models.loading import is_local
from esc_graph.options import Options
from esc_graph.planning.planner import Planner
from esc_graph.planning.strategies import Strategies
from esc_graph.safety.screen import RiskScreen
from esc_graph.state import Emotion, Shift, SupportPlan, SupportState
from esc_graph.transcript import Transcript

Update = dict[str, Any]


class Toolkit:
    def __init__(
        self,
        model: BaseChatModel,
        bundle: Bundle,
        strategies: Strategies,
        options: Options,
        system_prompt: str | None = None,
    ) -> None:
        self.model = model
        # No prompt stops a small model from "Remember, it's okay to" and "Have you considered".
        self.reply_settings = {"avoid": ["Remember", "considered"]} if is_local(model) else {}
        self.options = options
        self.system_prompt = system_prompt
        self.encoder = shared_encoder()
        self.reader = EmotionReader(options.reader, lexicon=options.lexicon, states=options.states)
        self.screen = RiskScreen()
        self.states = self.reader.states
        trajectories = bundle.trajectories_for(self.reader)
        self.memory = Memory(bundle.dialogues, trajectories, bundle.situations, options)
        self.chain = MarkovChain(trajectories, self.states, options)
        self.planner = Planner(bundle.planner, strategies, options.device)
        self.chooser = Chooser(model, self.planner.names)

    def transcript(self, state: SupportState) -> Transcript:
        return Transcript(state.get("messages", []), self.options.max_message_chars)


def point(entry: Emotion | Shift) -> NDArray[np.float64]:
    return np.array([entry["valence"], entry["arousal"]])


def note_failure(plan: SupportPlan, what: str, error: Exception, outcome: str) -> None:
    """Record a failure by its type alone: a provider's message may quote the conversation."""
    note = f"{what} failed ({type(error).__name__}), so {outcome}."
    logging.getLogger("esc_graph").warning(note)
    plan["notes"] = [*plan["notes"], note]
