"""A chat model that says a given text, so that a reply composed in code streams like any other."""

from collections.abc import Iterator
from typing import Any

from langchain_core.language_models import SimpleChatModel
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk


class Recital(SimpleChatModel):
    text: str

    @property
    def _llm_type(self) -> str:
        return "esc-graph-recital"

    def _call(self, *args: Any, **kwargs: Any) -> str:
        return self.text

    def _stream(self, *args: Any, **kwargs: Any) -> Iterator[ChatGenerationChunk]:
        yield ChatGenerationChunk(message=AIMessageChunk(content=self.text, chunk_position="last"))
