"""Fits the judgement network, which lib/human/judgement.c runs, on what human_calculations.c writes."""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from human_weights import write_weights
from torch import Tensor, nn
from torch.nn import functional

INPUTS, WIDTH = 41, 64
LOG_CHANCE_SCALE = 3
BATCH, EPOCHS, RATE = 256, 8, 0.01

Batch = tuple[Tensor, Tensor, Tensor]
"""The moves' rows, which of them are moves and not padding, and the index of the one played."""


class Judgement(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(INPUTS, WIDTH)
        self.second = nn.Linear(WIDTH, WIDTH)
        self.head = nn.Linear(WIDTH, 1, bias=False)
        nn.init.zeros_(self.head.weight)

    def forward(self, rows: Tensor, legal: Tensor) -> Tensor:
        correction: Tensor = self.head(self.second(self.first(rows).relu()).relu())[..., 0]
        return (rows[..., 0] * LOG_CHANCE_SCALE + correction).masked_fill(~legal, -1e4)


def read_batches(path: Path) -> list[Batch]:
    words = np.fromfile(path, np.int32)
    positions: list[tuple[Tensor, int]] = []
    place = 0
    while place < len(words):
        count, played = words[place : place + 2].tolist()
        rows = words[place + 2 : place + 2 + count * INPUTS].view(np.float32).reshape(count, INPUTS)
        positions.append((torch.from_numpy(rows), played))
        place += 2 + count * INPUTS
    positions.sort(key=lambda position: len(position[0]))
    batches = []
    for first in range(0, len(positions), BATCH):
        moves, chosen = zip(*positions[first : first + BATCH], strict=True)
        padded = nn.utils.rnn.pad_sequence(list(moves), batch_first=True)
        legal = torch.arange(padded.shape[1]) < torch.tensor([len(each) for each in moves])[:, None]
        batches.append((padded, legal, torch.tensor(chosen)))
    return batches


def report(network: Judgement, batches: list[Batch]) -> str:
    matched = loss = 0.0
    with torch.no_grad():
        for rows, legal, played in batches:
            scores = network(rows, legal)
            matched += (scores.argmax(1) == played).sum().item()
            loss += functional.cross_entropy(scores, played, reduction="sum").item()
    count = sum(len(played) for _, _, played in batches)
    return f"matched {matched / count:.2%}, log loss {loss / count:.4f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("samples", "choosing", "weights"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    batches, choosing = read_batches(options.samples), read_batches(options.choosing)
    network, rng = Judgement(), random.Random(1)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.5)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=EPOCHS * len(batches), pct_start=0.1)
    print(f"Instinct alone: {report(network, choosing)}")
    for _ in range(EPOCHS):
        for rows, legal, played in rng.sample(batches, len(batches)):
            optimiser.zero_grad()
            torch.autograd.backward(functional.cross_entropy(network(rows, legal), played))
            optimiser.step()
            schedule.step()
    print(f"With judgement: {report(network, choosing)}")
    write_weights(network, options.weights)


if __name__ == "__main__":
    main()
