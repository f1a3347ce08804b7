"""The default reader: a small network over the sentence encoder's token states."""

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from esc_graph.assets import READER_WEIGHTS
from esc_graph.cache import digest
from esc_graph.models.encoder import DIMENSIONS, VOCABULARY, shared_encoder

_WIDTH = 96


class EmotionHead(nn.Module):
    """A recurrent pass lets "not" and "but" act on later words; attention picks what counts."""

    word_norms: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("word_norms", torch.zeros(VOCABULARY, 2))
        self.dropout = nn.Dropout(0.2)
        self.from_states = nn.Linear(DIMENSIONS, _WIDTH)
        self.from_norms = nn.Linear(2, _WIDTH, bias=False)
        self.context = nn.GRU(_WIDTH, _WIDTH, batch_first=True)
        self.attention = nn.Linear(2 * _WIDTH, 2)
        self.output = nn.Sequential(
            nn.Linear(4 * _WIDTH + 1, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, 2), nn.Tanh()
        )

    def forward(self, token_ids: Tensor, states: Tensor, capitals: Tensor) -> Tensor:
        """Valence and arousal for each row. Token id 0 pads on the right."""
        words = self.from_states(self.dropout(states)) + self.from_norms(self.word_norms[token_ids])
        words = nn.functional.gelu(words)
        tokens = self.dropout(torch.cat([words, self.context(words)[0]], dim=2))
        weights = self.attention(tokens).masked_fill((token_ids == 0)[..., None], -1e4).softmax(1)
        pooled = (weights.transpose(1, 2) @ tokens).flatten(1)
        reading: Tensor = self.output(torch.cat([pooled, capitals[:, None]], dim=1))
        return reading


def capital_share(text: str) -> float:
    """The encoder ignores case, so shouting is measured here. A short "OK" hardly counts."""
    return sum(map(str.isupper, text)) / (sum(map(str.isalpha, text)) + 6)


class LearnedScorer:
    def __init__(self) -> None:
        weights = load_file(READER_WEIGHTS)
        self._head = EmotionHead().eval()
        self._head.load_state_dict(weights)
        self._encoder = shared_encoder()
        self.name = f"learned:{digest(repr(weights['output.2.weight'].tolist()))[:8]}"

    @torch.inference_mode()
    def score(self, text: str) -> tuple[float, float]:
        passages = self._encoder.encode(text).passages
        if not passages:
            return 0.0, 0.0
        capitals = torch.tensor([capital_share(text)])
        readings = np.concatenate(
            [
                self._head(
                    torch.from_numpy(passage.token_ids)[None],
                    torch.from_numpy(passage.states).float()[None],
                    capitals,
                ).numpy()
                for passage in passages
            ]
        )
        # Weighted by intensity, so that pages of plain detail don't drown the line that hurts.
        intensity = np.linalg.norm(readings, axis=1) ** 3 + 1e-9
        valence, arousal = np.average(readings, axis=0, weights=intensity)
        return valence, arousal
