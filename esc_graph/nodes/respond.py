"""Write the supporter's reply, following the plan."""

from langchain_core.messages import AIMessage, BaseMessage

from esc_graph import prompts
from esc_graph.errors import ModelError
from esc_graph.memory.examples import pick_examples
from esc_graph.models.calls import Call, Calling
from esc_graph.models.recital import Recital
from esc_graph.nodes.toolkit import Toolkit, Update, note_failure
from esc_graph.safety.resources import RESOURCES, WITHOUT_A_MODEL, resources_due, unfit_to_send
from esc_graph.safety.screen import MESSAGES_IN_VIEW
from esc_graph.state import SupportPlan, SupportState
from esc_graph.transcript import PLAN_METADATA


def respond(state: SupportState, kit: Toolkit) -> Calling[Update]:
    plan, options, transcript = state["support_plan"].copy(), kit.options, kit.transcript(state)
    level = plan["risk"]["level"]
    give_resources = level != "none" and resources_due(
        level, [turn.supporter for turn in transcript.turns(MESSAGES_IN_VIEW)]
    )
    safety_first = level == "acute" or give_resources
    guidance = prompts.safety_guidance(level) if safety_first else _strategy_guidance(plan, kit)
    history = transcript.history(options.history_chars)
    app_prompts = [kit.system_prompt, *transcript.system_texts()]
    prompt = [
        prompts.supporter_system(options.supporter, app_prompts),
        *prompts.conversation(history, guidance, options.guidance_role),
    ]
    if level == "none":
        reply = yield from _ask(Call(kit.model, prompt, kit.reply_settings, hidden=False))
    else:
        reply = yield from _reply_at_risk(prompt, plan, give_resources, kit)
    # The copy keeps the id, so the reply is streamed once. Later turns read the record back.
    record = {"strategy": plan["strategy"], "anticipated": plan["anticipated"]["label"]}
    metadata = reply.response_metadata | {PLAN_METADATA: record}
    reply = reply.model_copy(update={"response_metadata": metadata})
    return {"messages": [reply], "support_plan": plan}


def _strategy_guidance(plan: SupportPlan, kit: Toolkit) -> str:
    strategy = plan["strategy"]
    retrieved = [(kit.memory.dialogues[each["id"]], each["turn"]) for each in plan["examples"]]
    examples = pick_examples(retrieved, strategy, kit.options)
    return prompts.guidance(
        plan, kit.planner.strategies[strategy], examples, kit.options.reply_words
    )


def _reply_at_risk(
    prompt: list[BaseMessage], plan: SupportPlan, give_resources: bool, kit: Toolkit
) -> Calling[AIMessage]:
    """The model's words and then the resources, which arrive even if the model fails."""
    resources = RESOURCES[plan["risk"]["level"]]
    try:
        answer = yield from _ask(Call(kit.model, prompt, kit.reply_settings))
        if unfit_to_send(answer.text, "\n".join(message.text for message in prompt)):
            raise ModelError("The model refused, or gave a phone number from memory.")
    except Exception as error:
        note_failure(plan, "The reply", error, "a fixed safety message was sent")
        answer, text = AIMessage(""), f"{WITHOUT_A_MODEL}\n\n{resources}"
    else:
        text = answer.text.strip()
        if give_resources and resources not in text:
            text += f"\n\n{resources}"
    reply = yield Call(Recital(text=text, cache=False), prompt, hidden=False)
    return reply.model_copy(update={"usage_metadata": answer.usage_metadata})


def _ask(call: Call) -> Calling[AIMessage]:
    answer = yield call
    if not answer.text.strip():
        raise ModelError("The model's reply was empty. Please try again.")
    return answer
