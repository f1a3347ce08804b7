"""Fit the learned prior: which strategy a good supporter chose at such a moment."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import torch

from esc_graph.dialogue import Dialogue, Turn
from esc_graph.planning.network import PlannerNetwork
from esc_graph.planning.planner import Planner
from esc_graph.planning.strategies import Strategies, strategy_key

WEIGHT_DECAY = 20.0
BALANCE = 0.5  # 0 follows the strategies' frequencies; 1 makes each strategy count the same


def fit_planner(dialogues: Sequence[Dialogue], sets: Mapping[str, Strategies]) -> PlannerNetwork:
    """One network for all of `sets`. Within each, its prior is a logistic regression."""
    network = PlannerNetwork(sets.values())
    tasks = []
    for set_name, strategies in sets.items():
        features, targets = good_choices(dialogues, set_name, Planner(network, strategies, "cpu"))
        if len(targets):
            columns = [list(network.strategies).index(name) for name in strategies]
            weights = torch.bincount(targets)[targets].float() ** -BALANCE
            tasks.append((features, targets, columns, weights / weights.mean()))

    optimiser = torch.optim.LBFGS(
        network.prior.parameters(), max_iter=200, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = WEIGHT_DECAY / 2 * network.prior.weight.square().sum()
        total = total + network.prior.bias.square().sum() / 2  # bounds an unused strategy's logit
        for features, targets, columns, weights in tasks:
            logits = network.prior(features)[:, columns]
            errors = torch.nn.functional.cross_entropy(logits, targets, reduction="none")
            total = total + weights @ errors
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return network


def good_choices(
    dialogues: Sequence[Dialogue], set_name: str, planner: Planner
) -> tuple[torch.Tensor, torch.Tensor]:
    """The state before each good, labelled answer, and the index of its strategy."""
    names = {strategy_key(name): name for name in planner.names}

    def in_this_set(turn: Turn) -> Turn:
        label = turn.other_labels.get(set_name) or turn.strategy or ""
        return replace(turn, strategy=names.get(strategy_key(label)))

    features, targets = [], []
    for dialogue in dialogues:
        turns = [in_this_set(turn) for turn in dialogue.turns]
        for index in dialogue.good_turns():
            if strategy := turns[index].strategy:
                features.append(planner.features(turns[: index + 1]))
                targets.append(planner.names.index(strategy))
    return torch.from_numpy(np.array(features)), torch.tensor(targets, dtype=torch.long)
