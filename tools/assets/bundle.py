"""The built-in bundle, from the model-written dialogues in tools/data/dialogues."""

import yaml

from esc_graph import Bundle, Dialogue, Turn
from esc_graph.assets import BUILT_IN_BUNDLE
from esc_graph.planning.strategies import BUILT_IN_SETS
from tools.assets.head import SOURCES


def source_dialogues() -> list[Dialogue]:
    return [
        Dialogue(
            id=record.pop("id"),
            situation=record.pop("situation"),
            turns=tuple(
                Turn(other_labels={"extes": turn.pop("extes")}, **turn)
                for turn in record.pop("turns")
            ),
            tags=record | {"source": "model-written"},
        )
        for path in sorted(SOURCES.glob("dialogues/*.yaml"))
        for record in yaml.safe_load(path.read_text(encoding="utf-8"))
    ]


def build_bundle() -> None:
    sets = {name: name for name in BUILT_IN_SETS}
    Bundle.fit(source_dialogues(), strategy_sets=sets).save(BUILT_IN_BUNDLE)
