"""Training a `TokenHead`, for the reader and for the risk screen."""

import random
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from esc_graph.assets import OPEN_LEXICON
from esc_graph.emotion.lexicon import load_lexicon
from esc_graph.models.encoder import shared_encoder
from esc_graph.models.token_head import TokenHead, capital_share

SOURCES = Path(__file__).parents[1] / "data"
BATCH = 64

Labelled = tuple[str, tuple[float, float]]


class Sample(NamedTuple):
    token_ids: Tensor
    states: Tensor
    capitals: Tensor
    target: Tensor


def source_rows(folder: str) -> list[list[str]]:
    return [
        line.split("\t")
        for path in sorted((SOURCES / folder).glob("*.tsv"))
        for line in path.read_text(encoding="utf-8").splitlines()[1:]
    ]


def amid_talk(messages: list[Labelled], talk: list[str], lines: int) -> list[Labelled]:
    """Each message twice more, among lines of ordinary talk, as it would stand in a long one."""
    rng = random.Random(0)
    padded = []
    for text, target in messages * 2:
        parts = [text, *(rng.choice(talk) for _ in range(lines))]
        sentences = [part.rstrip(".") + "." for part in rng.sample(parts, len(parts))]
        padded.append((" ".join(sentences), target))
    return padded


def encode(labelled: Iterable[Labelled]) -> list[Sample]:
    samples = []
    for text, target in labelled:
        passages = shared_encoder().encode(text).passages
        if len(passages) == 1:  # a longer text's label may not hold for each of its passages
            token_ids, states = map(torch.from_numpy, (passages[0].token_ids, passages[0].states))
            capitals = torch.tensor(capital_share(text))
            samples.append(Sample(token_ids, states, capitals, torch.tensor(target).float()))
    return samples


def collate(batch: list[Sample]) -> tuple[Tensor, Tensor, Tensor]:
    token_ids, states, capitals, _ = zip(*batch, strict=True)
    return (
        pad_sequence(list(token_ids), batch_first=True),
        pad_sequence(list(states), batch_first=True).float(),
        torch.stack(capitals),
    )


def fit_head(
    mix: list[tuple[list[Sample], int]],
    epochs: int,
    dropout: float,
    loss: Callable[[Tensor, Tensor], Tensor],
) -> TokenHead:
    """Each epoch draws the given number of samples from each source in `mix`."""
    rng = random.Random(0)
    torch.manual_seed(0)
    head = TokenHead()
    head.dropout.p = dropout
    for word, point in load_lexicon(OPEN_LEXICON).items():
        if (token := shared_encoder().tokenizer.token_to_id(word)) is not None:
            head.word_norms[token] = 3 * torch.tensor(point)  # about the scale of the states

    batches = []
    for _ in range(epochs):
        epoch = [sample for samples, count in mix for sample in rng.sample(samples, count)]
        epoch.sort(key=lambda sample: len(sample.token_ids) + 8 * rng.random())  # little padding
        cut = [epoch[start : start + BATCH] for start in range(0, len(epoch), BATCH)]
        batches += rng.sample(cut, len(cut))

    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=len(batches))
    for batch in batches:
        targets = torch.stack([sample.target for sample in batch])
        optimiser.zero_grad()
        loss(head(*collate(batch)), targets).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return head.eval()


def save_head(head: TokenHead, path: Path) -> None:
    path.write_bytes(save({name: value.half() for name, value in head.state_dict().items()}))
