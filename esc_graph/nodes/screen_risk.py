"""Check for a crisis before anything else, and start this turn's plan."""

from esc_graph.nodes.toolkit import Toolkit, Update
from esc_graph.safety.screen import MESSAGES_IN_VIEW
from esc_graph.state import Risk, SupportPlan, SupportState


def screen_risk(state: SupportState, kit: Toolkit) -> Update:
    turns = kit.transcript(state).turns(MESSAGES_IN_VIEW)
    level = kit.screen.assess([turn.seeker for turn in turns]).level
    return {"support_plan": SupportPlan(risk=Risk(level=level), notes=[])}
