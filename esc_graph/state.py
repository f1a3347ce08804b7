"""The graph's state. Apart from the messages it is plain JSON, so any checkpointer can hold it."""

from typing import Annotated, Literal, NotRequired

from langchain_core.messages import AnyMessage
from langgraph.graph.message import add_messages
from typing_extensions import TypedDict


class Risk(TypedDict):
    level: Literal["none", "elevated", "acute"]


class Emotion(TypedDict):
    label: str
    valence: float
    arousal: float


class Anticipation(Emotion):
    probabilities: dict[str, float]


class Example(TypedDict):
    id: str
    turn: int
    trend_score: float
    semantic_score: float


class Shift(TypedDict):
    valence: float
    arousal: float
    neighbours: int


class Candidate(TypedDict):
    strategy: str
    prior: float
    value: NotRequired[float]


class SupportPlan(TypedDict, total=False):
    """Rebuilt from the messages on every turn. Each node adds its keys."""

    risk: Risk
    reader: str
    emotion: Emotion
    trajectory: list[Emotion]
    examples: list[Example]
    shift: Shift
    personality: dict[str, float]
    anticipated: Anticipation
    candidates: list[Candidate]
    candidate_source: Literal["logprobs", "ranked_list", "learned", "skipped"]
    strategy: str
    notes: list[str]


class RatedProfile(TypedDict):
    digest: str
    weights: dict[str, float] | None


class SupportState(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]
    support_plan: NotRequired[SupportPlan]
    seeker_profile: NotRequired[str | dict[str, float] | None]
    """A description of the person, or their weight for each emotion state."""
    rated_profile: NotRequired[RatedProfile]
    """The model's rating of that description, kept so that it is asked for once."""
