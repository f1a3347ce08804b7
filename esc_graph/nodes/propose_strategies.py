"""Narrow the strategies to a few candidates, each with a prior (App. E.2)."""

import numpy as np

from esc_graph import prompts
from esc_graph.models.calls import Calling
from esc_graph.nodes.toolkit import Toolkit, Update, note_failure
from esc_graph.planning.features import CONTEXT_TURNS
from esc_graph.state import Candidate, SupportState


def propose_strategies(state: SupportState, kit: Toolkit) -> Calling[Update]:
    plan, options, planner = state["support_plan"].copy(), kit.options, kit.planner
    if plan["risk"]["level"] == "acute":
        return {"support_plan": {**plan, "candidates": [], "candidate_source": "skipped"}}

    transcript = kit.transcript(state)
    prior = planner.prior(planner.features(transcript.turns(CONTEXT_TURNS)))
    plan["candidate_source"] = "learned"
    if options.candidates == "llm":
        history = transcript.history(options.history_chars)
        prompt = prompts.candidates(history, plan, planner.strategies, options.candidate_count)
        try:
            choice = yield from kit.chooser.choose(prompt)
        except Exception as error:
            note_failure(plan, "The candidate call", error, "the learned prior was used")
        else:
            prior = options.llm_weight * choice.probabilities + (1 - options.llm_weight) * prior
            plan["candidate_source"] = choice.source

    best = np.argsort(-prior, kind="stable")[: options.candidate_count]
    plan["candidates"] = [
        Candidate(strategy=planner.names[row], prior=float(prior[row]))
        for row in best
        if prior[row] > 0
    ]
    return {"support_plan": plan}
