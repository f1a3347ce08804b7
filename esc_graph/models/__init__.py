"""The sentence encoder, the local chat model, and ways of calling any chat model."""

import os

# ONNX Runtime reports usage to its maker unless this is set before it loads.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def usable_cores() -> int:
    """Threads for inference. ONNX Runtime's own guess is half the cores on virtual machines."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)
