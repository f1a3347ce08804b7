"""Read the seeker's recent turns (3.2.1)."""

from esc_graph.nodes.toolkit import Toolkit, Update
from esc_graph.state import Emotion, SupportState


def update_trajectory(state: SupportState, kit: Toolkit) -> Update:
    turns = kit.transcript(state).turns(kit.options.window)
    trajectory = [
        Emotion(label=reading.label, valence=reading.valence, arousal=reading.arousal)
        for reading in kit.reader.read([turn.seeker for turn in turns])
    ]
    read = {"reader": kit.reader.name, "emotion": trajectory[-1].copy(), "trajectory": trajectory}
    return {"support_plan": {**state.get("support_plan", {}), **read}}
