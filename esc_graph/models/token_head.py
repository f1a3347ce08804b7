"""A small network over the encoder's token states. The reader and the risk screen each fit one."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor, nn

from esc_graph.models.encoder import DIMENSIONS, VOCABULARY, shared_encoder

_WIDTH = 96
_COMMON_TOKENS = 4_000  # the vocabulary starts with its commonest words
OUTPUTS = 2


class TokenHead(nn.Module):
    """A recurrent pass lets "not" and "but" act on later words; attention picks what counts."""

    word_norms: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("word_norms", torch.zeros(VOCABULARY, 2))
        self.dropout = nn.Dropout(0.2)
        self.from_states = nn.Linear(DIMENSIONS, _WIDTH)
        self.from_norms = nn.Linear(2, _WIDTH, bias=False)
        # Sentence similarity has little use for "not" or "less", so such words get their own say.
        self.from_tokens = nn.Embedding(_COMMON_TOKENS + 1, _WIDTH)
        nn.init.zeros_(self.from_tokens.weight)
        self.context = nn.GRU(_WIDTH, _WIDTH, batch_first=True)
        self.attention = nn.Linear(2 * _WIDTH, 2)
        self.output = nn.Sequential(
            nn.Linear(4 * _WIDTH + 1, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, OUTPUTS)
        )

    @classmethod
    def load(cls, path: Path) -> "TokenHead":
        with torch.random.fork_rng(devices=[]):  # leave the caller's random numbers alone
            head = cls().eval()
        head.load_state_dict(load_file(path))
        return head

    def forward(self, token_ids: Tensor, states: Tensor, capitals: Tensor) -> Tensor:
        """Two scores for each row. Token id 0 pads on the right."""
        words = self.from_states(self.dropout(states)) + self.from_norms(self.word_norms[token_ids])
        words = nn.functional.gelu(words + self.from_tokens(token_ids.clamp(max=_COMMON_TOKENS)))
        tokens = self.dropout(torch.cat([words, self.context(words)[0]], dim=2))
        weights = self.attention(tokens).masked_fill((token_ids == 0)[..., None], -1e4).softmax(1)
        pooled = (weights.transpose(1, 2) @ tokens).flatten(1)
        scores: Tensor = self.output(torch.cat([pooled, capitals[:, None]], dim=1))
        return scores

    @torch.inference_mode()
    def score_passages(self, text: str) -> NDArray[np.float64]:
        """One row for each passage of `text`, and none if it is empty."""
        capitals = torch.tensor([capital_share(text)])
        rows = [
            self(
                torch.from_numpy(passage.token_ids)[None],
                torch.from_numpy(passage.states).float()[None],
                capitals,
            ).numpy()
            for passage in shared_encoder().encode(text).passages
        ]
        return np.concatenate([np.empty((0, OUTPUTS)), *rows])


def capital_share(text: str) -> float:
    """The encoder ignores case, so shouting is measured here. A short "OK" hardly counts."""
    return sum(map(str.isupper, text)) / (sum(map(str.isalpha, text)) + 6)
