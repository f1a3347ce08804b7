"""Anticipate the seeker's next emotion from the chain, the memories and their personality (3.3)."""

from esc_graph import prompts
from esc_graph.cache import digest
from esc_graph.emotion import personality
from esc_graph.errors import InputError
from esc_graph.models.calls import Call, Calling
from esc_graph.nodes.toolkit import Toolkit, Update, note_failure, point
from esc_graph.state import Anticipation, RatedProfile, SupportPlan, SupportState


def anticipate_emotion(state: SupportState, kit: Toolkit) -> Calling[Update]:
    plan, update = state["support_plan"].copy(), {}
    weights = state.get("seeker_profile")
    if isinstance(weights, str):
        rated = yield from _rate(weights.strip(), state.get("rated_profile"), plan, kit)
        weights = rated["weights"] if rated else None
        if rated:
            update["rated_profile"] = rated
            if weights is None:
                plan["notes"] = [*plan["notes"], "The profile's rating was unreadable."]

    states = kit.states
    vector = personality.from_weights(weights, states) if weights else personality.uniform(states)
    shown = [emotion["label"] for emotion in plan["trajectory"]]
    expected = kit.transcript(state).anticipations(len(shown))
    vector = personality.adapt(vector, shown, expected, states, kit.options)

    shift = plan["shift"]
    forecast = kit.chain.anticipate(
        point(plan["emotion"]), point(shift), shift["neighbours"], vector
    )
    valence, arousal = forecast.point.tolist()
    plan["personality"] = states.by_name(vector)
    plan["anticipated"] = Anticipation(
        label=forecast.label,
        valence=valence,
        arousal=arousal,
        probabilities=states.by_name(forecast.probabilities),
    )
    return {**update, "support_plan": plan}


def _rate(
    profile: str, known: RatedProfile | None, plan: SupportPlan, kit: Toolkit
) -> Calling[RatedProfile | None]:
    """App. C: have the model rate the profile, unless this thread already holds its rating."""
    if not profile:
        return None
    if len(profile) > kit.options.max_message_chars:
        raise InputError(f"The profile is over {kit.options.max_message_chars:,} characters.")
    key = digest(f"{kit.options.states}:{profile}")
    if known and known["digest"] == key:
        return known
    try:
        answer = yield Call(kit.model, prompts.personality(profile, kit.states.names))
    except Exception as error:
        note_failure(plan, "Rating the profile", error, "the personality starts uniform")
        return None
    return RatedProfile(digest=key, weights=personality.parse_weights(answer.text, kit.states))
