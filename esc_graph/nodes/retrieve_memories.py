"""Find past dialogues that moved the same way, about the same kind of trouble (3.2.2)."""

from dataclasses import asdict

import numpy as np

from esc_graph.nodes.toolkit import Toolkit, Update, point
from esc_graph.state import Shift, SupportState


def retrieve_memories(state: SupportState, kit: Toolkit) -> Update:
    plan = state["support_plan"]
    # Past the longest memory, counting further turns would change nothing.
    turns = kit.transcript(state).turns(max(kit.options.window, kit.memory.longest))
    # The latest reading comes from `emotion`, so that a change made there takes effect.
    trajectory = np.array([*map(point, plan["trajectory"][:-1]), point(plan["emotion"])])
    gist = kit.encoder.gist([turn.seeker for turn in turns[-kit.options.window :]])
    found = kit.memory.retrieve(trajectory, len(turns), gist)
    valence, arousal = found.shift.tolist()
    shift = Shift(valence=valence, arousal=arousal, neighbours=found.neighbours)
    examples = [asdict(match) for match in found.matches]
    return {"support_plan": {**plan, "examples": examples, "shift": shift}}
