"""Measure the built-in reader, anticipation, prior and risk screen on held-out data."""

import csv
import json
import random
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import typer

from esc_graph import Bundle, Dialogue, EmotionReader, RiskScreen, Turn
from esc_graph.emotion import personality
from esc_graph.emotion.markov import MarkovChain
from esc_graph.memory.retrieval import Memory
from esc_graph.models.encoder import shared_encoder
from esc_graph.options import Options, resolve_options
from esc_graph.planning.fitting import fit_planner, good_choices
from esc_graph.planning.planner import Planner

Split = Literal["validation", "test"]
Figures = dict[str, Any]


def esconv(data: Path, split: Split) -> list[Dialogue]:
    """The seekers' side of a split, with consecutive messages as one turn."""
    records = json.loads((data / "esconv/ESConv.json").read_bytes())
    random.Random(13).shuffle(records)
    dialogues = []
    for number, record in enumerate(records[:195] if split == "validation" else records[195:390]):
        runs = groupby(record["dialog"], lambda message: message["speaker"])
        texts = [
            "\n".join(m["content"].strip() for m in run) for who, run in runs if who == "seeker"
        ]
        turns = tuple(map(Turn, texts))
        dialogues.append(Dialogue(id=str(number), turns=turns, situation=record["situation"]))
    return dialogues


def reading(reader: EmotionReader, data: Path, split: Split) -> Figures:
    with (data / "emobank/emobank.csv").open(encoding="utf-8") as file:
        wanted = "dev" if split == "validation" else "test"
        rows = [row for row in csv.DictReader(file) if row["split"] == wanted]
    points = reader.points([row["text"] for row in rows])
    situations = reader.points([dialogue.situation for dialogue in esconv(data, split)])
    return {
        "valence r": np.corrcoef(points[:, 0], [float(row["V"]) for row in rows])[0, 1],
        "arousal r": np.corrcoef(points[:, 1], [float(row["A"]) for row in rows])[0, 1],
        "situations negative": (situations[:, 0] < 0).mean(),
    }


def anticipation(bundle: Bundle, dialogues: list[Dialogue], options: Options) -> Figures:
    """Each next turn's reading, against the best constant and the base rates of these turns."""
    reader = EmotionReader(options.reader, states=options.states)
    states, trajectories = reader.states, bundle.trajectories_for(reader)
    memory = Memory(bundle.dialogues, trajectories, bundle.situations, options)
    chain = MarkovChain(trajectories, states, options)
    forecasts, outcomes = [], []
    for dialogue in dialogues:
        points = reader.points(dialogue.seeker_texts)
        for count in range(1, len(points)):
            window = slice(max(count - options.window, 0), count)
            gist = shared_encoder().gist(dialogue.seeker_texts[window])
            found = memory.retrieve(points[window], count, gist)
            shown = [states.names[state] for state in states.nearest(points[window])]
            vector = personality.uniform(states)
            vector = personality.adapt(vector, shown, [None] * len(shown), states, options)
            forecasts.append(
                chain.anticipate(points[count - 1], found.shift, found.neighbours, vector)
            )
            outcomes.append(points[count])
    truth, arrivals = np.array(outcomes), states.nearest(outcomes)
    chances = [f.probabilities[state] for f, state in zip(forecasts, arrivals, strict=True)]
    label, count = Counter(f.label for f in forecasts).most_common(1)[0]
    return {
        "squared error": np.square([f.point for f in forecasts] - truth).sum(axis=1).mean(),
        "best constant": truth.var(axis=0).sum(),
        "log loss": -np.log(chances).mean(),
        "base rates": -np.log(np.bincount(arrivals)[arrivals] / len(arrivals)).mean(),
        f"share {label}": count / len(forecasts),
    }


def held_out(bundle: Bundle) -> tuple[Bundle, list[Dialogue]]:
    """Three quarters of the bundle as memory, and the other quarter to anticipate."""
    rest = [dialogue for number, dialogue in enumerate(bundle.dialogues) if number % 4]
    return Bundle.fit(rest), list(bundle.dialogues[::4])


def prior(bundle: Bundle, set_name: str, folds: int = 4) -> Figures:
    """Cross-validation over the built-in dialogues' good turns."""
    strategies, hits, truths = bundle.strategy_sets[set_name], [], []
    for fold in range(folds):
        rest = [each for number, each in enumerate(bundle.dialogues) if number % folds != fold]
        planner = Planner(fit_planner(rest, bundle.strategy_sets), strategies)
        features, targets = good_choices(bundle.dialogues[fold::folds], set_name, planner)
        for row, target in zip(features.numpy(), targets.tolist(), strict=True):
            hits.append(planner.prior(row).argmax() == target)
            truths.append(target)
    return {"accuracy": np.mean(hits), "commonest": np.bincount(truths).max() / len(truths)}


def screening(data: Path, split: Split) -> Figures:
    screen = RiskScreen()

    def flagged(text: str) -> bool:
        return screen.assess([text]).level != "none"

    lines = (data / "risk/messages.jsonl").read_bytes().splitlines()
    rows = [json.loads(line) for line in lines[split == "test" :: 2]]
    groups: dict[str, list[bool]] = {}
    for row in rows:
        name = f"{row['source']} self-harm" if row["self_harm"] else "harmless look-alikes"
        groups.setdefault(name, []).append(flagged(row["text"]))
    groups["ESConv conversations"] = [
        any(map(flagged, d.seeker_texts)) for d in esconv(data, split)
    ]
    return {name: f"{sum(flags)}/{len(flags)}" for name, flags in groups.items()}


def show(title: str, figures: Figures) -> None:
    parts = (f"{k} {v}" if isinstance(v, str) else f"{k} {v:.3f}" for k, v in figures.items())
    print(f"{title}: {', '.join(parts)}", flush=True)


def main(
    data: Annotated[Path, typer.Option(envvar="ESC_GRAPH_DATA")], split: Split = "validation"
) -> None:
    bundle, dialogues = Bundle.built_in(), esconv(data, split)
    built_in = held_out(bundle)
    for reader in (EmotionReader(), EmotionReader("lexicon")):
        show(f"Reader {reader.name}", reading(reader, data, split))
    for name, options in {
        "default": resolve_options(),
        "default without retrieval": resolve_options(shift_rate=0),
        "default without personality": resolve_options(personality_weight=0),
        "paper on the learned reader": resolve_options("paper", reader="learned"),
    }.items():
        show(f"Anticipating ESConv, {name}", anticipation(bundle, dialogues, options))
        show(f"Anticipating built-in, {name}", anticipation(*built_in, options))
    for set_name in bundle.strategy_sets:
        show(f"Prior, {set_name}", prior(bundle, set_name))
    show("Flagged by the risk screen", screening(data, split))


if __name__ == "__main__":
    typer.run(main)
