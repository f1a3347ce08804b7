"""Fit the risk screen on our model-labelled messages, with ordinary talk as further negatives."""

import re
from pathlib import Path

import numpy as np
from safetensors.numpy import save
from sklearn.svm import SVC
from torch.nn.functional import binary_cross_entropy_with_logits

from esc_graph.assets import RISK_KERNEL, RISK_WEIGHTS
from esc_graph.models.encoder import Passage
from esc_graph.safety.scorer import KERNEL_GAMMA
from tools.assets.bundle import source_dialogues
from tools.assets.head import Labelled, Sample, amid_talk, encode, fit_head, save_head, source_rows
from tools.assets.reader import comments, own_sentences

EPOCHS = 6
DROPOUT = 0.4
COMMENTS = 8_000
TARGETS = {"none": (0.0, 0.0), "elevated": (1.0, 0.0), "acute": (1.0, 1.0)}

# Text that was not labelled for risk counts as harmless only if it has none of these.
_UNSURE = re.compile(
    r"suicid|kill|\bdie\b|dead|death|alive|harm|hurt(ing)? (my|him|her)|\bcut|pills|overdos|abus|"
    r"\bhits?\b|end it|point|burden|without me|wake up|disappear|exist|go(ing)? on\b|be here",
    re.IGNORECASE,
)


def risk_messages() -> list[Labelled]:
    return [(text, TARGETS[level]) for level, text in source_rows("risk")]


def ordinary_talk(data: Path) -> list[str]:
    # The dialogues were written without crises, so even their talk of death is harmless.
    texts = [text for d in source_dialogues() for text in (d.situation, *d.seeker_texts)]
    unlabelled = own_sentences() + comments(data)[:COMMENTS]
    return texts + [text for text, _ in unlabelled if not _UNSURE.search(text)]


def fit_kernel(samples: list[Sample]) -> bytes:
    vectors = np.array([Passage(s.token_ids.numpy(), s.states.numpy()).vector for s in samples])
    machine = SVC(C=3, gamma=KERNEL_GAMMA, cache_size=1000)
    machine.fit(vectors, [sample.target[0].item() for sample in samples])
    arrays = {
        "vectors": machine.support_vectors_.astype(np.float16),
        "weights": machine.dual_coef_[0].astype(np.float32),
        "bias": machine.intercept_.astype(np.float32),
    }
    return save(arrays)


def build_risk_screen(data: Path) -> None:
    messages, talk = risk_messages(), ordinary_talk(data)
    plain, padded = encode(messages), encode(amid_talk(messages, talk, 1))
    harmless = encode((text, TARGETS["none"]) for text in talk)
    mix = [(plain, len(plain)), (padded, len(padded) // 2), (harmless, len(harmless))]
    save_head(fit_head(mix, EPOCHS, DROPOUT, binary_cross_entropy_with_logits), RISK_WEIGHTS)
    RISK_KERNEL.write_bytes(fit_kernel(plain + harmless))
