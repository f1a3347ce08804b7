"""all-MiniLM-L6-v2 on ONNX Runtime: one pass per message feeds reader, retrieval and planner."""

import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer

from esc_graph.cache import TextCache
from esc_graph.errors import ModelError
from esc_graph.models import usable_cores

ENCODER_NAME = "all-MiniLM-L6-v2"
DIMENSIONS = 384
VOCABULARY = 30522
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_PASSAGE_TOKENS = 64
_CACHE_BYTES = 96 * 2**20
_SENTENCE_ENDS = frozenset(".!?")


@dataclass(frozen=True)
class Passage:
    """A few whole sentences of a message, and the encoder's output for each of their tokens."""

    token_ids: NDArray[np.int64]
    states: NDArray[np.float16]

    @property
    def vector(self) -> NDArray[np.float32]:
        return _unit(self.states.sum(axis=0, dtype=np.float32))


@dataclass(frozen=True)
class Encoding:
    vector: NDArray[np.float32]
    """Unit length, or all zeros for a message without text."""
    passages: tuple[Passage, ...]

    @property
    def tokens(self) -> int:
        return sum(len(passage.token_ids) for passage in self.passages)

    @property
    def nbytes(self) -> int:
        return self.vector.nbytes + sum(passage.states.nbytes for passage in self.passages)


class SentenceEncoder:
    def __init__(self) -> None:
        self.tokenizer = Tokenizer.from_file(_fetch("tokenizer.json"))
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # "[SEP]" in a message is just text
        self._start, self._end = self.tokenizer.encode("").ids
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(usable_cores(), 4)
        # Threads that spin between messages would starve the rest of the turn.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(
            _fetch("onnx/model.onnx"), options, providers=["CPUExecutionProvider"]
        )
        self._cache: TextCache[Encoding] = TextCache(_CACHE_BYTES, lambda entry: entry.nbytes)

    def encode(self, text: str) -> Encoding:
        """Encode all of `text`, however long, a passage at a time."""
        return self._cache.get_or_compute(text, self._encode)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = [self.encode(text).vector for text in texts]
        return np.array(vectors, dtype=np.float32).reshape(len(texts), DIMENSIONS)

    def gist(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One vector for several messages, in which "hi" counts for less than a paragraph."""
        total = np.zeros(DIMENSIONS, dtype=np.float32)
        for encoding in map(self.encode, texts):
            total += min(encoding.tokens, _PASSAGE_TOKENS) * encoding.vector
        return _unit(total)

    def _encode(self, text: str) -> Encoding:
        passages = tuple(self._run(token_ids) for token_ids in self._split(text))
        total = np.zeros(DIMENSIONS, dtype=np.float32)
        for passage in passages:
            total += passage.states.sum(axis=0, dtype=np.float32)
        return Encoding(_unit(total), passages)

    def _split(self, text: str) -> Iterator[list[int]]:
        encoded = self.tokenizer.encode(_spell_out_emoji(text), add_special_tokens=False)
        ids, tokens, start = encoded.ids, encoded.tokens, 0
        while start < len(ids):
            stop = start + _PASSAGE_TOKENS
            if stop < len(ids):
                breaks = range(stop, start + _PASSAGE_TOKENS // 4, -1)
                stop = next((at for at in breaks if tokens[at - 1] in _SENTENCE_ENDS), stop)
            yield ids[start:stop]
            start = stop

    def _run(self, token_ids: list[int]) -> Passage:
        ids = np.array([[self._start, *token_ids, self._end]], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states = self._session.run(None, inputs)[0]
        return Passage(ids[0], states[0].astype(np.float16))


@functools.cache
def shared_encoder() -> SentenceEncoder:
    return SentenceEncoder()


def _unit(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    return vector / np.float32(max(float(np.linalg.norm(vector)), 1e-9))


def _spell_out_emoji(text: str) -> str:
    """The vocabulary has no emoji, but it knows the words in their Unicode names."""

    def spell(match: re.Match[str]) -> str:
        category = unicodedata.category(match[0])
        if category == "So":
            return f" {unicodedata.name(match[0], '').lower()} "
        return "" if category in ("Sk", "Cs") else match[0]  # skin tones, broken halves

    return re.sub(r"[^\x00-\u218f]", spell, text)


def _fetch(filename: str) -> str:
    # Once the file is cached, starting up needs no network.
    cached = try_to_load_from_cache(_REPOSITORY, filename)
    if isinstance(cached, str):
        return cached
    try:
        return hf_hub_download(_REPOSITORY, filename)
    except OSError as error:
        raise ModelError(
            f"Could not download the sentence encoder {_REPOSITORY} from huggingface.co. "
            "The first run needs a network connection."
        ) from error
