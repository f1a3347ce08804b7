"""The open lexicon: Glasgow's ratings, extended with VADER's words."""

import csv
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from esc_graph.assets import OPEN_LEXICON


def build_lexicon(data: Path) -> None:
    senses = defaultdict(list)
    with (data / "glasgow/glasgow_norms.csv").open(encoding="utf-8-sig") as file:
        for row in csv.DictReader(file):
            word = row["Word"].split(" (")[0].lower()  # "bank (river)" is one sense of "bank"
            senses[word].append([(float(row[scale]) - 5) / 4 for scale in ("Valence", "Arousal")])
    lexicon = {word: np.mean(points, axis=0) for word, points in senses.items()}

    # VADER has no arousal, so its words take the arousal that Glasgow gives their valence.
    valence, arousal = np.array(list(lexicon.values())).T
    arousal_at = np.polynomial.Polynomial.fit(valence, arousal, deg=2)
    for word, score in SentimentIntensityAnalyzer().lexicon.items():
        if word not in lexicon and re.fullmatch(r"[a-z][a-z'-]+", word):
            lexicon[word] = np.array([score / 4, arousal_at(score / 4)])

    rows = [f"{word}\t{v:.2f}\t{a:.2f}\n" for word, (v, a) in sorted(lexicon.items())]
    OPEN_LEXICON.write_text("term\tvalence\tarousal\n" + "".join(rows), encoding="utf-8")
