"""Fit the learned reader on data that may ship: GoEmotions, Glasgow and our own sentences."""

import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from esc_graph.assets import OPEN_LEXICON, READER_WEIGHTS
from esc_graph.emotion.learned import EmotionHead, capital_share
from esc_graph.emotion.lexicon import load_lexicon
from esc_graph.models.encoder import shared_encoder

SENTENCES = Path(__file__).parents[1] / "data/sentences"
EPOCHS = 14
BATCH = 64
COMMENTS_PER_EPOCH = 16_000
WORDS_PER_EPOCH = 1_500
SENTENCE_REPEATS = 2

# Where each GoEmotions label lies on the plane. Model-labelled.
LABEL_POINTS = {
    "admiration": (0.6, 0.25), "amusement": (0.5, 0.4), "anger": (-0.7, 0.8),
    "annoyance": (-0.45, 0.4), "approval": (0.25, 0.0), "caring": (0.25, -0.1),
    "confusion": (-0.15, 0.1), "curiosity": (0.05, 0.15), "desire": (0.05, 0.15),
    "disappointment": (-0.55, -0.15), "disapproval": (-0.3, 0.15), "disgust": (-0.65, 0.45),
    "embarrassment": (-0.5, 0.25), "excitement": (0.75, 0.8), "fear": (-0.65, 0.7),
    "gratitude": (0.55, 0.0), "grief": (-0.85, -0.25), "joy": (0.8, 0.45),
    "love": (0.75, 0.3), "nervousness": (-0.5, 0.6), "optimism": (0.4, 0.1),
    "pride": (0.7, 0.35), "realization": (0.0, 0.05), "relief": (0.55, -0.35),
    "remorse": (-0.4, -0.15), "sadness": (-0.7, -0.3), "surprise": (0.1, 0.6),
    "neutral": (0.0, 0.0),
}  # fmt: skip

Labelled = tuple[str, tuple[float, float]]


class Sample(NamedTuple):
    token_ids: Tensor
    states: Tensor
    capitals: Tensor
    target: Tensor


def own_sentences() -> list[Labelled]:
    rows = [
        line.split("\t")
        for path in sorted(SENTENCES.glob("*.tsv"))
        for line in path.read_text(encoding="utf-8").splitlines()[1:]
    ]
    return [(text, (float(valence), float(arousal))) for valence, arousal, text in rows]


def comments(data: Path) -> list[Labelled]:
    names = (data / "goemotions/labels.txt").read_text().split()
    labelled = []
    for line in (data / "goemotions/train.tsv").read_text(encoding="utf-8").splitlines():
        text, labels, _ = line.split("\t")
        points = [LABEL_POINTS[names[int(label)]] for label in labels.split(",")]
        labelled.append((text, tuple(np.mean(points, axis=0))))
    return labelled


def encode(labelled: list[Labelled]) -> list[Sample]:
    samples = []
    for text, point in labelled:
        passages = shared_encoder().encode(text).passages
        if len(passages) == 1:  # a longer text's label may not hold for each of its passages
            token_ids, states = map(torch.from_numpy, (passages[0].token_ids, passages[0].states))
            capitals, target = torch.tensor(capital_share(text)), torch.tensor(point).float()
            samples.append(Sample(token_ids, states, capitals, target))
    return samples


def collate(batch: list[Sample]) -> tuple[Tensor, Tensor, Tensor]:
    token_ids, states, capitals, _ = zip(*batch, strict=True)
    return (
        pad_sequence(list(token_ids), batch_first=True),
        pad_sequence(list(states), batch_first=True).float(),
        torch.stack(capitals),
    )


def fit(sentences: list[Sample], general: list[Sample], words: list[Sample]) -> EmotionHead:
    rng = random.Random(0)
    torch.manual_seed(0)
    head = EmotionHead()
    for word, point in load_lexicon(OPEN_LEXICON).items():
        if (token := shared_encoder().tokenizer.token_to_id(word)) is not None:
            head.word_norms[token] = 3 * torch.tensor(point)  # about the scale of the states

    batches = []
    for _ in range(EPOCHS):
        epoch = sentences * SENTENCE_REPEATS
        epoch += rng.sample(general, COMMENTS_PER_EPOCH) + rng.sample(words, WORDS_PER_EPOCH)
        epoch.sort(key=lambda sample: len(sample.token_ids) + 8 * rng.random())  # little padding
        cut = [epoch[start : start + BATCH] for start in range(0, len(epoch), BATCH)]
        batches += rng.sample(cut, len(cut))

    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=len(batches))
    for batch in batches:
        targets = torch.stack([sample.target for sample in batch])
        loss = torch.nn.functional.mse_loss(head(*collate(batch)), targets)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return head.eval()


def lexicon_words() -> list[Labelled]:
    return [(word, (0.7 * v, 0.5 * a)) for word, (v, a) in load_lexicon(OPEN_LEXICON).items()]


def build_reader(data: Path) -> None:
    head = fit(encode(own_sentences()), encode(comments(data)), encode(lexicon_words()))
    save_file({name: value.half() for name, value in head.state_dict().items()}, READER_WEIGHTS)
