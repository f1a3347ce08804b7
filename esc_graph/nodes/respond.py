"""Write the supporter's reply, following the plan."""

from esc_graph import prompts
from esc_graph.errors import ModelError
from esc_graph.memory.examples import pick_examples
from esc_graph.models.calls import Call, Calling
from esc_graph.nodes.toolkit import Toolkit, Update
from esc_graph.state import SupportState
from esc_graph.transcript import PLAN_METADATA


def respond(state: SupportState, kit: Toolkit) -> Calling[Update]:
    plan, options, transcript = state["support_plan"], kit.options, kit.transcript(state)
    strategy = plan["strategy"]
    retrieved = [(kit.memory.dialogues[each["id"]], each["turn"]) for each in plan["examples"]]
    examples = pick_examples(retrieved, strategy, options)
    guidance = prompts.guidance(plan, kit.planner.strategies[strategy], examples)
    prompt = [
        prompts.supporter_system(
            options.supporter, [kit.system_prompt, *transcript.system_texts()]
        ),
        *prompts.conversation(transcript.history(options.history_chars), guidance),
    ]
    reply = yield Call(kit.model, prompt, hidden=False)
    if not reply.text.strip():
        raise ModelError("The model's reply was empty. Please try again.")
    # The copy keeps the id, so the reply is streamed once. Later turns read this back.
    record = {PLAN_METADATA: {"strategy": strategy, "anticipated": plan["anticipated"]["label"]}}
    metadata = reply.response_metadata | record
    return {"messages": [reply.model_copy(update={"response_metadata": metadata})]}
