"""Writes a network's weights as lib/human/weights.h reads them."""

from pathlib import Path

import numpy as np
from torch import nn

UNUSED_BITS = 13


def write_weights(network: nn.Module, path: Path, tables: tuple[str, ...] = ()) -> None:
    """Little-endian floats. A matrix has a row for each input, unless it is among the `tables` that are looked up
    by output. The lowest bits are cleared, which changes no prediction and halves the file when it is packed."""
    parts = [
        (weights if name in tables else weights.t()).detach().float().numpy().ravel()
        for name, weights in network.named_parameters()
    ]
    bits = np.concatenate(parts).astype("<f4").view("<u4")
    rounded = (bits + (1 << UNUSED_BITS - 1)) >> UNUSED_BITS << UNUSED_BITS
    path.write_bytes(rounded.astype("<u4").tobytes())
