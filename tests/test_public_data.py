"""Floors under the figures in docs/measurements.md, on the validation splits."""

from esc_graph import EmotionReader
from esc_graph.options import resolve_options
from tools.measure_quality import anticipation, esconv, reading


def test_the_learned_reader_beats_the_lexicon(data):
    learned, lexicon = (
        reading(EmotionReader(method), data, "validation") for method in ("learned", "lexicon")
    )
    assert learned["valence r"] > max(0.55, lexicon["valence r"])
    assert learned["situations negative"] > 0.9


def test_the_default_anticipates_better_than_the_papers_equations(data, bundle):
    dialogues = esconv(data, "validation")[:60]
    default, paper = (
        anticipation(bundle, dialogues, resolve_options(preset, reader="learned"))
        for preset in ("default", "paper")
    )
    assert default["squared error"] < paper["squared error"]
    assert next(share for name, share in default.items() if name.startswith("share")) < 0.7
