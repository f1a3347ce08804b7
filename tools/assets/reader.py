"""Fit the learned reader on data that may ship: GoEmotions, Glasgow and our own sentences."""

from pathlib import Path

import numpy as np
from torch import Tensor

from esc_graph.assets import OPEN_LEXICON, READER_WEIGHTS
from esc_graph.emotion.lexicon import load_lexicon
from tools.assets.head import Labelled, amid_talk, encode, fit_head, save_head, source_rows

EPOCHS = 8
DROPOUT = 0.4
COMMENTS_PER_EPOCH = 16_000
WORDS_PER_EPOCH = 6_000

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


def own_sentences() -> list[Labelled]:
    return [(text, (float(v), float(a))) for v, a, text in source_rows("sentences")]


def comments(data: Path) -> list[Labelled]:
    names = (data / "goemotions/labels.txt").read_text().split()
    labelled = []
    for line in (data / "goemotions/train.tsv").read_text(encoding="utf-8").splitlines():
        text, labels, _ = line.split("\t")
        points = [LABEL_POINTS[names[int(label)]] for label in labels.split(",")]
        labelled.append((text, tuple(np.mean(points, axis=0))))
    return labelled


def lexicon_words() -> list[Labelled]:
    """A word on its own says less about its writer's feelings than its rating does."""
    return [(word, (0.7 * v, 0.5 * a)) for word, (v, a) in load_lexicon(OPEN_LEXICON).items()]


def squared_error(scores: Tensor, targets: Tensor) -> Tensor:
    return (scores.tanh() - targets).square().mean()


def build_reader(data: Path) -> None:
    own = own_sentences()
    plain_facts = [text for text, point in own if np.hypot(*point) <= 0.1 and len(text) > 25]
    sentences, padded = encode(own), encode(amid_talk(own[::3], plain_facts, 3))
    mix = [
        (sentences, len(sentences)),
        (padded, len(padded) // 2),
        (encode(comments(data)), COMMENTS_PER_EPOCH),
        (encode(lexicon_words()), WORDS_PER_EPOCH),
    ]
    save_head(fit_head(mix, EPOCHS, DROPOUT, squared_error), READER_WEIGHTS)
