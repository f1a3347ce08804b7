"""Read the seeker's recent turns, and start this turn's plan (3.2.1)."""

from esc_graph.nodes.toolkit import Toolkit, Update
from esc_graph.state import Emotion, SupportPlan, SupportState


def update_trajectory(state: SupportState, kit: Toolkit) -> Update:
    turns = kit.transcript(state).turns(kit.options.window)
    trajectory = [
        Emotion(label=reading.label, valence=reading.valence, arousal=reading.arousal)
        for reading in kit.reader.read([turn.seeker for turn in turns])
    ]
    plan = SupportPlan(
        reader=kit.reader.name, emotion=trajectory[-1].copy(), trajectory=trajectory, notes=[]
    )
    return {"support_plan": plan}
