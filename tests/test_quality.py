"""Floors under the figures in docs/measurements.md, on the validation splits."""

from esc_graph import EmotionReader
from esc_graph.options import resolve_options
from tools.measure_quality import anticipation, esconv, held_out, reading


def test_the_learned_reader_beats_the_lexicon(data):
    learned, lexicon = (
        reading(EmotionReader(method), data, "validation") for method in ("learned", "lexicon")
    )
    assert learned["valence r"] > max(0.55, lexicon["valence r"])
    assert learned["situations negative"] > 0.9


def test_anticipation_is_not_one_label_for_everyone(data, bundle):
    figures = anticipation(bundle, esconv(data, "validation")[:60], resolve_options())
    assert next(share for name, share in figures.items() if name.startswith("share")) < 0.7


def test_the_default_anticipates_dialogues_like_its_memory_better_than_the_paper(bundle):
    memory, dialogues = held_out(bundle)
    default, paper = (
        anticipation(memory, dialogues, resolve_options(preset, reader="learned"))
        for preset in ("default", "paper")
    )
    assert default["squared error"] < paper["squared error"]
