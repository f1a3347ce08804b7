"""Code that calls a model is written once, as a generator, and runs both sync and async.

A body yields a `Call` and is sent the answer; the model's exception is raised at the `yield`.
"""

import asyncio
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs

Result = TypeVar("Result")


@dataclass(frozen=True)
class Call:
    model: BaseChatModel
    messages: list[BaseMessage]
    settings: dict[str, Any] = field(default_factory=dict)
    hidden: bool = True
    """Whether the answer is kept out of the streams that users see."""

    def arguments(self, config: RunnableConfig | None) -> dict[str, Any]:
        if not self.hidden:
            return {"input": self.messages, "config": config, **self.settings}
        # LangGraph's stream heeds the tag; `astream_events` heeds only `stream=False`.
        config = merge_configs(config, {"tags": ["nostream"]})
        return {"input": self.messages, "config": config, "stream": False, **self.settings}


Calling = Generator[Call, AIMessage, Result]


def run(body: Calling[Result], config: RunnableConfig | None = None) -> Result:
    step = _advance(partial(next, body))
    while isinstance(step, Call):
        try:
            resume = partial(body.send, step.model.invoke(**step.arguments(config)))
        except Exception as error:
            resume = partial(body.throw, error)
        step = _advance(resume)
    result: Result = step.value
    return result


async def arun(body: Calling[Result], config: RunnableConfig | None = None) -> Result:
    # The body may run the encoder, so its own steps stay off the event loop.
    step = await asyncio.to_thread(_advance, partial(next, body))
    while isinstance(step, Call):
        try:
            resume = partial(body.send, await step.model.ainvoke(**step.arguments(config)))
        except Exception as error:
            resume = partial(body.throw, error)
        step = await asyncio.to_thread(_advance, resume)
    result: Result = step.value
    return result


@dataclass(frozen=True)
class _Finished:
    value: Any


def _advance(resume: Callable[[], Call]) -> Call | _Finished:
    try:
        return resume()
    except StopIteration as finished:
        return _Finished(finished.value)
