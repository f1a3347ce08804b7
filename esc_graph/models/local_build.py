"""Convert a Hugging Face chat model to 8-bit ONNX.

Run as `python -m esc_graph.models.local_build WEIGHTS OUT`. It is a process of its own because
ONNX Runtime's builder prints freely, changes `sys.path` and holds on to its memory.
"""

import sys
import tempfile
from types import SimpleNamespace
from typing import Any

import torch
from onnxruntime.quantization.matmul_nbits_quantizer import (
    DefaultWeightOnlyQuantConfig,
    DefaultWeightOnlyQuantizer,
)
from onnxruntime_genai.models import builder

_BITS = 8
_BLOCK_SIZE = 128


def _quantise_layer_by_layer() -> None:
    """Left alone, the builder first expands the whole model to float32: 18 GB for Granite."""
    config = DefaultWeightOnlyQuantConfig(block_size=_BLOCK_SIZE, is_symmetric=True, bits=_BITS)
    quantiser = DefaultWeightOnlyQuantizer(config)
    add_layer = builder.Model.make_matmul_nbits

    def add_quantised_layer(self: Any, layer: Any, *args: Any, **kwargs: Any) -> Any:
        weight = layer.weight.detach().float().T.contiguous().numpy()
        packed, scales, _ = quantiser.qbits_block_quant(weight)
        quantised = SimpleNamespace(
            qweight=packed,
            scales=torch.from_numpy(scales),
            bits=_BITS,
            group_size=_BLOCK_SIZE,
            in_features=weight.shape[0],
            out_features=weight.shape[1],
        )
        return add_layer(self, quantised, *args, **kwargs)

    builder.Model.make_matmul_nbits = add_quantised_layer
    builder.Model.to_nbits = lambda self: self.model  # nothing is left for its own pass


def convert(weights: str, out: str) -> None:
    _quantise_layer_by_layer()
    settings = [
        "hf_token=false",
        "hf_remote=false",
        "prune_lm_head=true",
        "shared_embeddings=false",
    ]
    with tempfile.TemporaryDirectory() as scratch:
        target = (None, weights, out, f"int{_BITS}", "cpu", scratch)
        builder.create_model(*target, **builder.parse_extra_options(*target, settings))


if __name__ == "__main__":
    convert(*sys.argv[1:])
