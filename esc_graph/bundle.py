"""`Bundle`: a memory of dialogues, what was derived from them, and a planner, as one folder."""

import hashlib
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np
import safetensors.torch
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, Field, ValidationError

from esc_graph.assets import BUILT_IN_BUNDLE
from esc_graph.dialogue import Dialogue
from esc_graph.emotion.reader import EmotionReader
from esc_graph.errors import BundleError, describe_problems
from esc_graph.models.encoder import DIMENSIONS, ENCODER_NAME, shared_encoder
from esc_graph.planning.fitting import fit_planner
from esc_graph.planning.network import PlannerNetwork
from esc_graph.planning.strategies import Strategies, StrategySource, load_strategies

FORMAT_VERSION = 1
_MANIFEST = "bundle.json"


class _Version(BaseModel):
    format_version: int


class _Manifest(_Version):
    reader: str
    encoder: str
    arrays: str = Field(pattern=r"^arrays-[0-9a-f]{16}\.safetensors$")
    strategy_sets: dict[str, Strategies] = Field(min_length=1)
    dialogues: tuple[Dialogue, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Bundle:
    """Get one from `Bundle.built_in()`, `Bundle.fit(dialogues)` or `Bundle.load(path)`."""

    dialogues: tuple[Dialogue, ...]
    reader: str
    """The name of the reader that made `trajectories`, from which transitions are counted."""
    trajectories: list[NDArray[np.float64]]
    situations: NDArray[np.float32]
    strategy_sets: dict[str, Strategies]
    """The sets that the planner knows. A graph uses the first unless it is given another."""
    planner: PlannerNetwork

    def __repr__(self) -> str:
        return f"<Bundle of {len(self.dialogues)} dialogues for {', '.join(self.strategy_sets)}>"

    @classmethod
    def built_in(cls) -> Self:
        """The shipped bundle, of model-written and model-labelled dialogues."""
        return cls.load(BUILT_IN_BUNDLE)

    @classmethod
    def fit(
        cls,
        dialogues: Sequence[Dialogue],
        *,
        strategy_sets: Mapping[str, StrategySource] | None = None,
    ) -> Self:
        """Read the dialogues' emotions and fit the prior on their good, labelled turns."""
        if len({dialogue.id for dialogue in dialogues}) < len(dialogues):
            raise BundleError("Two dialogues have the same id.")
        sources = strategy_sets or {"esconv": "esconv"}
        sets = {name: load_strategies(source) for name, source in sources.items()}
        reader, encoder = EmotionReader(), shared_encoder()
        situations = [
            encoder.gist([d.situation] if d.situation else d.seeker_texts) for d in dialogues
        ]
        return cls(
            dialogues=tuple(dialogues),
            reader=reader.name,
            trajectories=[reader.points(dialogue.seeker_texts) for dialogue in dialogues],
            situations=np.array(situations, dtype=np.float32).reshape(-1, DIMENSIONS),
            strategy_sets=sets,
            planner=fit_planner(dialogues, sets),
        )

    def trajectories_for(self, reader: EmotionReader) -> list[NDArray[np.float64]]:
        """The stored trajectories if `reader` made them, or else its own, read from the text."""
        if reader.name == self.reader:
            return self.trajectories
        return [reader.points(dialogue.seeker_texts) for dialogue in self.dialogues]

    def save(self, path: str | Path) -> None:
        """Write to the folder `path`. If this is interrupted, a bundle already there is whole."""
        tensors = {f"planner.{name}": t.cpu() for name, t in self.planner.state_dict().items()}
        tensors["points"] = torch.tensor(np.concatenate([np.empty((0, 2)), *self.trajectories]))
        tensors["situations"] = torch.tensor(self.situations)
        arrays = safetensors.torch.save(tensors)
        manifest = _Manifest(
            format_version=FORMAT_VERSION,
            reader=self.reader,
            encoder=ENCODER_NAME,
            arrays=_arrays_name(arrays),
            strategy_sets=self.strategy_sets,
            dialogues=self.dialogues,
        )
        folder = Path(path).expanduser()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # The arrays are named by their content, so replacing the manifest switches bundles.
            _write_whole(folder / manifest.arrays, arrays)
            _write_whole(folder / _MANIFEST, manifest.model_dump_json().encode())
            for old in folder.glob(f"arrays-{'[0-9a-f]' * 16}.safetensors"):
                if old.name != manifest.arrays:
                    old.unlink()
        except OSError as error:
            raise BundleError(f"Cannot write a bundle to {folder}: {error.strerror}.") from error

    @classmethod
    def load(cls, path: str | Path) -> Self:
        folder = Path(path).expanduser()
        manifest = _read_manifest(folder)
        arrays = _read(folder / manifest.arrays)
        if _arrays_name(arrays) != manifest.arrays:
            raise BundleError(f"{folder / manifest.arrays} is damaged or cut short.")
        tensors = safetensors.torch.load(arrays)
        points, situations = tensors.pop("points").numpy(), tensors.pop("situations").numpy()
        bounds = np.cumsum([0, *(len(dialogue.turns) for dialogue in manifest.dialogues)])
        mismatch = f"{folder / _MANIFEST} was edited and no longer fits its arrays. Fit it again."
        if bounds[-1] != len(points) or len({d.id for d in manifest.dialogues}) != len(situations):
            raise BundleError(mismatch)
        planner = PlannerNetwork(manifest.strategy_sets.values())
        try:
            planner.load_state_dict({k.removeprefix("planner."): t for k, t in tensors.items()})
        except RuntimeError as error:
            raise BundleError(mismatch) from error
        return cls(
            dialogues=manifest.dialogues,
            reader=manifest.reader,
            trajectories=[points[start:stop] for start, stop in pairwise(bounds)],
            situations=situations,
            strategy_sets=manifest.strategy_sets,
            planner=planner,
        )


def _read_manifest(folder: Path) -> _Manifest:
    content = _read(folder / _MANIFEST)
    try:
        version = _Version.model_validate_json(content).format_version
        if version > FORMAT_VERSION:
            raise BundleError(
                f"The bundle in {folder} has format {version}, and this esc-graph reads up to "
                f"{FORMAT_VERSION}. Upgrade esc-graph."
            )
        manifest = _Manifest.model_validate_json(content)
    except ValidationError as error:
        raise BundleError(f"{folder / _MANIFEST} is damaged. {describe_problems(error)}") from None
    if manifest.encoder != ENCODER_NAME:
        raise BundleError(
            f"The bundle in {folder} was made with the encoder {manifest.encoder}, "
            f"not {ENCODER_NAME}. Fit it again."
        )
    return manifest


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BundleError(f"Cannot read the bundle's file {path}: {error.strerror}.") from error


def _arrays_name(content: bytes) -> str:
    return f"arrays-{hashlib.sha256(content).hexdigest()[:16]}.safetensors"


def _write_whole(path: Path, content: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        staged = Path(scratch, path.name)
        staged.write_bytes(content)
        staged.replace(path)
