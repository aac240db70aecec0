"""Reads the batches that human_samples.c writes. The sizes are those of lib/human/features.h."""

import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

BATCH = 128
BOARD_MARKS, MOVE_MARKS, PLAYER_INPUTS, PLACES = 27 * 64, 6 * 64, 16, 2 * 6 * 64
SAMPLE = np.dtype(
    [
        ("marks", np.uint8, BOARD_MARKS // 8),
        ("players", np.float32, PLAYER_INPUTS),
        ("move_count", np.int32),
        ("played", np.int32),
        ("played_next", np.int32),
        ("rating", np.int32),
    ]
)
MOVE = np.dtype([("marks", np.uint8, MOVE_MARKS // 8), ("places", np.int32, 2)])
SHUFFLED_BATCHES = 1000


@dataclass
class Batch:
    """Marks are still packed, eight to a byte."""

    board: Tensor
    players: Tensor
    moves: Tensor
    places: Tensor
    legal: Tensor
    played: Tensor
    played_next: Tensor


def _tensor(field: NDArray[np.generic]) -> Tensor:
    return torch.from_numpy(field.copy())


def read_batches(path: Path) -> Iterator[Batch]:
    with subprocess.Popen(["zstd", "-dcq", path], stdout=subprocess.PIPE, pipesize=1 << 20) as unpacker:
        file = unpacker.stdout
        assert file
        while header := file.read(4):
            width = int.from_bytes(header, "little")
            samples = np.frombuffer(file.read(BATCH * SAMPLE.itemsize), SAMPLE)
            moves = np.frombuffer(file.read(BATCH * width * MOVE.itemsize), MOVE).reshape(BATCH, width)
            yield Batch(
                board=_tensor(samples["marks"]),
                players=_tensor(samples["players"]),
                moves=_tensor(moves["marks"]),
                places=_tensor(moves["places"]),
                legal=torch.arange(width) < _tensor(samples["move_count"])[:, None],
                played=_tensor(samples["played"]).long(),
                played_next=_tensor(samples["played_next"]).long(),
            )


def endless_batches(path: Path, rng: random.Random) -> Iterator[Batch]:
    """Goes through the file again and again, each time in a somewhat different order."""
    held: list[Batch] = []
    while True:
        for batch in read_batches(path):
            held.append(batch)
            if len(held) > SHUFFLED_BATCHES:
                yield held.pop(rng.randrange(len(held)))
