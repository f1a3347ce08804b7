"""The repaired retrieval, chain and personality vector."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import spearmanr

from esc_graph import Dialogue, Turn
from esc_graph.emotion import personality
from esc_graph.emotion.markov import MarkovChain
from esc_graph.emotion.states import STATE_SPACES
from esc_graph.errors import InputError
from esc_graph.memory.examples import pick_examples
from esc_graph.memory.retrieval import Memory
from esc_graph.memory.trend import TrendIndex
from esc_graph.options import PRESETS, Options, resolve_options

STATES = STATE_SPACES["default"]
UNIFORM = personality.uniform(STATES)
trajectories = arrays(float, st.tuples(st.integers(1, 8), st.just(2)), elements=st.floats(-1, 1))


def valences(*values):
    return np.array([(value, 0.0) for value in values])


@pytest.mark.parametrize("turn_count", [4, 7, 30])
def test_the_search_equals_scoring_every_stretch(turn_count):
    rng = np.random.default_rng(turn_count)
    memories = [rng.uniform(-1, 1, (rng.integers(1, 13), 2)) for _ in range(60)]
    current = rng.uniform(-1, 1, (4, 2))
    recency = np.array([0.216, 0.36, 0.6, 1])
    best = {}
    for number, memory in enumerate(memories):
        for end in [turn_count] if len(memory) > turn_count else range(4, len(memory)):
            stretch = memory[end - 4 : end]
            valence, arousal = (spearmanr(current[:, k], stretch[:, k])[0] for k in (0, 1))
            distance = np.average(((current - stretch) ** 2).sum(axis=1), weights=recency)
            score = 0.4 * (0.7 * valence + 0.3 * arousal) + 0.6 * (1 - distance)
            if valence > -1e-9:
                best[number] = max(score, best.get(number, -99))
    options = Options(trend_turns=4, level_weight=0.6, trend_matches=12)
    found = TrendIndex(memories, options).search(current, turn_count)
    assert list(found.memories) == sorted(best, key=best.get, reverse=True)[:12]
    assert found.scores == pytest.approx([best[number] for number in found.memories], abs=1e-5)


def test_an_opposite_trend_is_returned_only_when_nothing_matches():
    current, falling = valences(-0.1, 0, 0.1), valences(0.1, 0, -0.1, 0)
    far_but_rising = valences(-1, -0.9, -0.8, 0)
    found = TrendIndex([*[falling] * 500, far_but_rising], Options()).search(current, 3)
    assert list(found.memories) == [500]
    assert list(TrendIndex([falling], Options()).search(current, 3).memories) == [0]


def test_the_first_turn_matches_by_level():
    index = TrendIndex([valences(0.8, 0), valences(-0.7, 0), valences(0, 0)], Options())
    assert list(index.search(valences(-0.6), 1).memories) == [1, 2, 0]


def test_meaning_ranks_only_what_the_trend_stage_kept():
    dialogues = [Dialogue(id=name, turns=[Turn("a"), Turn("b")]) for name in "abc"]
    paths = [valences(-0.6, 0), valences(-0.5, 0.3), valences(0.9, 0)]
    situations = np.array([[0.1], [0.5], [1.0]], dtype=np.float32)
    memory = Memory(dialogues, paths, situations, Options(trend_matches=2))
    found = memory.retrieve(valences(-0.6), 1, np.ones(1, dtype=np.float32))
    assert [match.id for match in found.matches] == ["b", "a"]
    assert found.shift == pytest.approx([0.7, 0])


@pytest.mark.parametrize("preset", PRESETS)
@given(memories=st.lists(trajectories, max_size=5), current=trajectories)
def test_any_memory_gives_a_proper_forecast(preset, memories, current):
    options = resolve_options(preset)
    states = STATE_SPACES[options.states]
    found = TrendIndex(memories, options).search(current, len(current))
    assert np.isfinite(found.scores).all()
    shift = found.steps.sum(axis=0) / max(len(found.steps), 1)
    chain = MarkovChain(memories, states, options)
    forecast = chain.anticipate(current[-1], shift, len(found.steps), personality.uniform(states))
    assert forecast.probabilities.sum() == pytest.approx(1)
    assert np.abs(forecast.point).max() <= 1


def test_the_chain_recovers_known_transition_rates():
    rng = np.random.default_rng(0)
    sad, content = (-0.6, -0.2), (0.6, -0.2)
    paths = [np.array([sad, content if rng.random() < 0.3 else sad]) for _ in range(5000)]
    forecast = MarkovChain(paths, STATES, Options()).anticipate(
        np.array(sad), np.zeros(2), 0, UNIFORM
    )
    assert STATES.by_name(forecast.probabilities)["content"] == pytest.approx(0.3, abs=0.02)
    assert forecast.point == pytest.approx([0.3 * 0.6 - 0.7 * 0.6, -0.2], abs=0.02)


def test_retrieval_and_personality_each_move_the_forecast(bundle):
    chain = MarkovChain(bundle.trajectories, STATES, Options())

    def valence(shift, neighbours=40, vector=UNIFORM):
        return chain.anticipate(
            np.array([-0.5, 0]), np.array([shift, 0]), neighbours, vector
        ).point[0]

    assert valence(0.6) > valence(0.6, neighbours=2) > valence(0, neighbours=0) > valence(-0.3)
    assert valence(0, vector=personality.from_weights({"Sad": 1}, STATES)) < valence(0)


@given(st.lists(st.integers(0, 12), max_size=30), st.floats(0, 1))
def test_the_personality_keeps_its_floor_and_its_sum(shown, rate):
    vector = UNIFORM
    for state in shown:
        vector = personality.reinforce(vector, state, rate)
    assert vector.sum() == pytest.approx(1)
    assert vector.min() >= 0.05 - 1e-12


@pytest.mark.parametrize(
    "weights", [{"grumpy": 1}, {"sad": -1}, {"sad": 0}, {"sad": np.nan}, {"sad": "a"}]
)
def test_bad_personality_weights_are_refused(weights):
    with pytest.raises(InputError, match="Personality weights"):
        personality.from_weights(weights, STATES)


def test_examples_are_good_turns_and_prefer_the_chosen_strategy():
    rated = Dialogue(
        id="rated",
        turns=[
            Turn("a", "badly rated", "Question", 2),
            Turn("b", "my own story", "Self-disclosure", 5),
            Turn("c", "never rated", "Question"),
            Turn("d", "good, another strategy", "Information", 4),
        ],
    )
    matching = Dialogue(
        id="matching",
        turns=[Turn("a", "near", "Information", 5), Turn("b", "good question", "Question", 4)],
    )
    all_bad = Dialogue(id="bad", turns=[Turn("a", "rude", "Question", 1)])
    retrieved = [(rated, 0), (all_bad, 0), (matching, 0)]
    shown = pick_examples(retrieved, "Question", Options(shown_examples=5))
    assert [turn.supporter for turn in shown] == ["good question", "good, another strategy"]
