"""`create_esc_graph`: the nodes, in a row."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.store.base import BaseStore

from esc_graph import prompts
from esc_graph.bundle import Bundle
from esc_graph.models.calls import arun, run
from esc_graph.models.loading import is_local, load_chat_model
from esc_graph.nodes.anticipate_emotion import anticipate_emotion
from esc_graph.nodes.propose_strategies import propose_strategies
from esc_graph.nodes.respond import respond
from esc_graph.nodes.retrieve_memories import retrieve_memories
from esc_graph.nodes.screen_risk import screen_risk
from esc_graph.nodes.select_strategy import select_strategy
from esc_graph.nodes.toolkit import Toolkit
from esc_graph.nodes.update_trajectory import update_trajectory
from esc_graph.options import resolve_options
from esc_graph.planning.strategies import StrategySource, load_strategies
from esc_graph.state import SupportState

SupportGraph = CompiledStateGraph[SupportState, None, SupportState, SupportState]
Node = Callable[[SupportState, Toolkit], Any]

NODES: tuple[Node, ...] = (
    screen_risk,
    update_trajectory,
    retrieve_memories,
    anticipate_emotion,
    propose_strategies,
    select_strategy,
    respond,
)


def create_esc_graph(
    model: str | BaseChatModel,
    *,
    bundle: Bundle | str | Path | None = None,
    preset: str = "default",
    strategies: StrategySource | None = None,
    system_prompt: str | None = None,
    checkpointer: BaseCheckpointSaver[Any] | None = None,
    store: BaseStore | None = None,
    **options: Any,
) -> SupportGraph:
    """Build a graph that takes `{"messages": ...}` and adds one reply and its `support_plan`.

    Args:
        model: `"local"`, `"provider:name"`, or any chat model.
        bundle: The memory and planner, or their folder. The default is the built-in bundle.
        preset: `"default"`, or `"paper"` for the equations as printed, which is for research.
        strategies: `"esconv"`, `"extes"`, a mapping of names to descriptions, or a JSON file
            of one. The default is the bundle's set.
        system_prompt: Your app's instructions, which go before the supporter's own.
        checkpointer: Keeps threads between calls.
        store: LangGraph's long-term store.
        **options: Any field of `Options`, over the preset's value.
    """
    # These are checked before the model is loaded, since its download may take minutes.
    settings = resolve_options(preset, local=is_local(model), **options)
    if not isinstance(bundle, Bundle):
        bundle = Bundle.built_in() if bundle is None else Bundle.load(bundle)
    source = next(iter(bundle.strategy_sets.values())) if strategies is None else strategies
    allowed = load_strategies(source, self_disclosure=settings.self_disclosure)
    chat_model = load_chat_model(model)
    kit = Toolkit(chat_model, bundle, allowed, settings, system_prompt)
    if is_local(chat_model):
        # Have it read the fixed instructions now, so that the first reply begins sooner.
        instructions = prompts.supporter_system(settings.supporter, [system_prompt])
        chat_model.invoke([instructions, HumanMessage("")], max_tokens=1)

    builder = StateGraph(SupportState)
    builder.add_sequence([(node.__name__, _runnable(node, kit)) for node in NODES])
    builder.add_edge(START, NODES[0].__name__)
    builder.add_edge(NODES[-1].__name__, END)
    return builder.compile(checkpointer=checkpointer, store=store, name="esc_graph")


def _runnable(node: Node, kit: Toolkit) -> Any:
    if not inspect.isgeneratorfunction(node):
        return lambda state: node(state, kit)

    def call(state: SupportState, config: RunnableConfig) -> Any:
        return run(node(state, kit), config)

    async def acall(state: SupportState, config: RunnableConfig) -> Any:
        return await arun(node(state, kit), config)

    return RunnableLambda(call, acall, name=node.__name__)
