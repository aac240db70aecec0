"""Fits the instinct network, which lib/human/instinct.c runs."""

import argparse
import itertools
import random
import time
from pathlib import Path

import torch
from human_batches import (
    BATCH,
    BOARD_MARKS,
    MOVE_MARKS,
    PLACES,
    PLAYER_INPUTS,
    Batch,
    endless_batches,
    read_batches,
)
from human_weights import write_weights
from torch import Tensor, nn
from torch.nn import functional

BOARD_WIDTH, MOVE_WIDTH, BOARD_BLOCKS, MOVE_BLOCKS = 384, 128, 2, 2
BATCHES_A_STEP = 16
NEXT_MOVE_WEIGHT = 0.3
BITS = (torch.arange(256)[:, None] >> torch.arange(8) & 1).bfloat16()


def unpacked(marks: Tensor) -> Tensor:
    return functional.embedding(marks.int(), BITS).flatten(-2)


class BoardBlock(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.inward = nn.Linear(BOARD_WIDTH, BOARD_WIDTH)
        self.outward = nn.Linear(BOARD_WIDTH, BOARD_WIDTH, bias=False)
        nn.init.zeros_(self.outward.weight)

    def forward(self, board: Tensor) -> Tensor:
        change: Tensor = self.outward(self.inward(board).relu())
        return board + change


class MoveBlock(nn.Module):
    """Each move is judged again, knowing the board and the moves that seem likeliest so far."""

    def __init__(self) -> None:
        super().__init__()
        self.notice = nn.Linear(MOVE_WIDTH, 1, bias=False)
        self.from_rivals = nn.Linear(MOVE_WIDTH, MOVE_WIDTH, bias=False)
        self.from_board = nn.Linear(BOARD_WIDTH, MOVE_WIDTH)
        self.inward = nn.Linear(MOVE_WIDTH, MOVE_WIDTH, bias=False)
        self.outward = nn.Linear(MOVE_WIDTH, MOVE_WIDTH, bias=False)
        nn.init.zeros_(self.outward.weight)

    def forward(self, moves: Tensor, board: Tensor, barred: Tensor) -> Tensor:
        shares = ((moves * self.notice.weight[0]).sum(-1) + barred).softmax(-1)
        rivals = (moves * shares[..., None]).sum(1)
        context = self.from_rivals(rivals) + self.from_board(board)
        change: Tensor = self.outward((self.inward(moves) + context[:, None]).relu())
        return moves + change


class Instinct(nn.Module):
    """The order of the members is that of the weights' file."""

    def __init__(self) -> None:
        super().__init__()
        self.board_marks = nn.Linear(BOARD_MARKS, BOARD_WIDTH)
        self.players = nn.Linear(PLAYER_INPUTS, BOARD_WIDTH, bias=False)
        self.board_blocks = nn.ModuleList(BoardBlock() for _ in range(BOARD_BLOCKS))
        self.move_marks = nn.Linear(MOVE_MARKS, MOVE_WIDTH, bias=False)
        self.places = nn.Parameter(torch.randn(PLACES, MOVE_WIDTH) * 0.1)
        self.gate = nn.Linear(BOARD_WIDTH, MOVE_WIDTH)
        self.map = nn.Linear(BOARD_WIDTH, PLACES, bias=False)
        self.move_blocks = nn.ModuleList(MoveBlock() for _ in range(MOVE_BLOCKS))
        self.head = nn.Linear(MOVE_WIDTH, 2, bias=False)
        nn.init.ones_(self.gate.bias)
        nn.init.zeros_(self.map.weight)

    def forward(self, marks: Tensor, players: Tensor, move_marks: Tensor, places: Tensor, legal: Tensor) -> Tensor:
        """Two scores for each move: for being played now, and for being played next, which only helps to fit."""
        board = self.board_marks(marks) + self.players(players)
        for block in self.board_blocks:
            board = block(board)
        barred = torch.where(legal, 0, -1e4).to(board.dtype)
        placed = functional.embedding(places[..., 0], self.places) + functional.embedding(places[..., 1], self.places)
        moves = self.move_marks(move_marks) + placed * self.gate(board)[:, None]
        mapped = self.map(board).gather(1, places.flatten(1)).view(places.shape)
        moves = moves + functional.pad(mapped, (0, MOVE_WIDTH - 2))
        for block in self.move_blocks:
            moves = block(moves, board, barred)
        scores: Tensor = self.head(moves).float() + barred[..., None]
        return scores


def losses(scores: Tensor, played: Tensor, played_next: Tensor) -> tuple[Tensor, Tensor]:
    following = functional.cross_entropy(scores[..., 1], played_next, ignore_index=-1, reduction="sum") / BATCH
    return functional.cross_entropy(scores[..., 0], played), following


def run(network: nn.Module, batch: Batch) -> Tensor:
    scores: Tensor = network(
        unpacked(batch.board), batch.players.bfloat16(), unpacked(batch.moves), batch.places.long(), batch.legal
    )
    return scores


def report(network: nn.Module, batches: list[Batch]) -> str:
    with torch.no_grad():
        scores = [run(network, batch)[..., 0] for batch in batches]
    pairs = list(zip(scores, (batch.played for batch in batches), strict=True))
    matched = sum((score.argmax(1) == played).float().mean().item() for score, played in pairs)
    loss = sum(functional.cross_entropy(score, played).item() for score, played in pairs)
    return f"matched {matched / len(pairs):.2%}, log loss {loss / len(pairs):.4f}"


def make_optimisers(master: Instinct, rate: float) -> list[torch.optim.Optimizer]:
    def is_wide(weights: Tensor) -> bool:
        return weights is not master.places and weights.dim() == 2 and min(weights.shape) >= MOVE_WIDTH

    wide = [weights for weights in master.parameters() if is_wide(weights)]
    rest = [weights for weights in master.parameters() if not is_wide(weights)]
    return [
        torch.optim.Muon(wide, rate, weight_decay=0.05, momentum=0.92, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, rate, betas=(0.9, 0.98), weight_decay=0.01),
    ]


def fit(samples: Path, choosing: list[Batch], steps: int, rate: float) -> Instinct:
    """The work is done in 16 bits, on a copy of weights that are kept in 32."""
    master, network = Instinct(), Instinct().bfloat16()
    optimisers = make_optimisers(master, rate)
    batches = endless_batches(samples, random.Random(1))
    recent = 0.0
    for step in range(1, steps + 1):
        network.load_state_dict(master.state_dict())
        network.zero_grad()
        for batch in itertools.islice(batches, BATCHES_A_STEP):
            now, following = losses(run(network, batch), batch.played, batch.played_next)
            torch.autograd.backward((now + NEXT_MOVE_WEIGHT * following) / BATCHES_A_STEP)
            recent += (now.item() - recent) / 500
        for kept, copy in zip(master.parameters(), network.parameters(), strict=True):
            assert copy.grad is not None
            kept.grad = copy.grad.float()
        nn.utils.clip_grad_norm_(master.parameters(), 1)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / 20, 1, 1.4 * (1 - (step - 1) / steps))
            optimiser.step()
        if step % 250 == 0 or step == steps:
            print(f"{step}: {time.process_time():.0f} s, fitted {recent:.4f}, {report(network, choosing)}", flush=True)
    return master


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("samples", "choosing", "weights"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--steps", type=int, default=4500, help=f"of {BATCH * BATCHES_A_STEP} positions")
    parser.add_argument("--rate", type=float, default=0.003)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    choosing = list(read_batches(options.choosing))[::4]
    master = fit(options.samples, choosing, options.steps, options.rate)
    write_weights(master, options.weights, tables=("places", "map.weight", "head.weight"))


if __name__ == "__main__":
    main()
