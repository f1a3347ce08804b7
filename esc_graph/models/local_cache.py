"""Download a chat model and keep its 8-bit copy in the user's cache."""

import logging
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock
from huggingface_hub import snapshot_download
from platformdirs import user_cache_path

from esc_graph.errors import ModelError

logger = logging.getLogger(__name__)


def prepared_model(repository: str) -> Path:
    """The folder of the converted model, which is built on first use."""
    cache = Path(os.environ.get("ESC_GRAPH_CACHE") or user_cache_path("esc-graph"))
    folder = cache / f"{repository.replace('/', '--')}--int8"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                _convert(repository, _download(repository), folder)
    return folder


def _download(repository: str) -> str:
    logger.info("Downloading %s. This happens once.", repository)
    try:
        patterns = ["*.json", "*.safetensors", "*.txt", "*.jinja", "*.model"]
        return snapshot_download(repository, allow_patterns=patterns)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Could not download {repository!r} from huggingface.co "
            f"({type(error).__name__}). Check the name and the network connection."
        ) from error


def _convert(repository: str, weights: str, folder: Path) -> None:
    logger.info(
        "Compressing it for this computer. This happens once, and takes up to a minute or two."
    )
    # Built aside and renamed, so that an interrupted run leaves no half of a model.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        built = Path(scratch, "model")
        command = [sys.executable, "-P", "-m", f"{__package__}.local_build", weights, str(built)]
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
        if result.returncode != 0:
            killed = result.returncode < 0
            cause = "it was killed, probably for lack of memory" if killed else result.stderr[-400:]
            raise ModelError(f"Could not convert {repository!r}: {cause}")
        built.rename(folder)
