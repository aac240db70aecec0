"""puzzle_ratings.py TRAITS OUTPUT: fits the network of lib/puzzles/difficulty.c, and writes its weights as C.

TRAITS is what puzzle_traits prints. A puzzle whose id has a CRC-32 that divides by HELD_OUT is neither fitted
nor chosen on: tests/bench/puzzle-stock.bench.js reports the error on those.
"""

import sys
import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

HELD_OUT = 8
MEMBERS, UNITS = 4, 16  # small networks, whose mean is one wider network
EPOCHS, BATCH = 60, 256
LEARNING_RATE, DECAY, DROPOUT = 6e-3, 0.1, 0.05
MIDDLE, SPREAD = 1500.0, 500.0
MODEL_ERROR = 200.0  # beside which a label's own deviation lessens its weight


def read(path: Path) -> tuple[Tensor, Tensor, Tensor]:
    """The traits, ratings and weights of the puzzles that may be fitted."""
    rows = [line.split() for line in path.read_text().splitlines()]
    kept = [row[1:] for row in rows if zlib.crc32(row[0].encode()) % HELD_OUT]
    table = torch.from_numpy(np.array(kept, dtype=np.float32))
    weights = 1 / (1 + (table[:, 1] / MODEL_ERROR) ** 2)
    return table[:, 2:], table[:, 0], weights / weights.mean()


class Ensemble(nn.Module):
    """Each member has a hidden layer of its own, and a straight path from the traits."""

    def __init__(self, traits: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(traits, MEMBERS * UNITS)
        self.straight = nn.Linear(traits, 1)
        self.output = nn.Parameter(0.1 * torch.randn(MEMBERS, UNITS))

    def forward(self, traits: Tensor) -> Tensor:
        traits = nn.functional.dropout(traits, DROPOUT, self.training)
        units = torch.relu(self.hidden(traits)).view(-1, MEMBERS, UNITS)
        guesses: Tensor = (units * self.output).sum(2) + self.straight(traits)
        return guesses


def fit(traits: Tensor, ratings: Tensor, weights: Tensor) -> Ensemble:
    network = Ensemble(traits.shape[1])
    targets = ((ratings - MIDDLE) / SPREAD)[:, None]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY)
    steps = EPOCHS * -(-len(traits) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(traits)).split(BATCH):
            loss = (weights[batch, None] * (network(traits[batch]) - targets[batch]) ** 2).mean()
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
    network.eval()
    return network


def as_c(network: Ensemble, mean: Tensor, deviation: Tensor) -> str:
    """Rows of a bias and a weight for each raw trait, in points of rating: the straight path, then the units."""
    outputs = network.output.flatten() / MEMBERS
    gains = SPREAD * torch.cat([torch.ones(1), outputs.abs()])[:, None]
    slopes = gains * torch.cat([network.straight.weight, network.hidden.weight]) / deviation
    biases = gains[:, 0] * torch.cat([network.straight.bias, network.hidden.bias]) - slopes @ mean
    biases[0] += MIDDLE
    signs = [0, *(1 if output > 0 else -1 for output in outputs.tolist())]
    lines = ["/* Written by `make puzzle-ratings`. Fitted to ratings that Lichess's players gave its puzzles (CC0). */"]
    for sign, bias, row in zip(signs, biases.tolist(), slopes.tolist(), strict=True):
        lines.append(f"{{{sign},{bias:.2f},{{{','.join(f'{slope:.2f}' for slope in row)}}}}},")
    return "\n".join(lines) + "\n"


def main() -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)
    traits, ratings, weights = read(Path(sys.argv[1]))
    mean, deviation = traits.mean(0), traits.std(0).clamp(min=0.1)
    network = fit((traits - mean) / deviation, ratings, weights)
    with torch.no_grad():
        Path(sys.argv[2]).write_text(as_c(network, mean, deviation))


if __name__ == "__main__":
    main()
