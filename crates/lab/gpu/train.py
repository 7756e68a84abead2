#!/usr/bin/env python3
"""Trains the network on a graphics card: the model, loss and rounding of `cargo lab train`, a hundred times as fast.

It needs PyTorch. The data files may still be growing. The lab's `compress` command writes the network's file.
"""

import argparse
import math
import subprocess
import time
from pathlib import Path

import numpy
import torch
from torch import Tensor

# These follow crates/engine/src/eval/network/layout.rs.
INPUTS, KING_BUCKETS, WIDTH, STAGES, FIRST, SECOND = 768, 4, 512, 8, 16, 32
ONE, OUTPUT_SCALE = 256, 400
BIAS_ROW = KING_BUCKETS * INPUTS
FIRST_ROWS = BIAS_ROW + 1
SMALL_ROWS = FIRST_ROWS + FIRST * (1 + STAGES)
STACK_PARTS = [FIRST, SECOND * 2 * FIRST, SECOND, SECOND, FIRST, 1]
ROWS = SMALL_ROWS + math.ceil(STAGES * sum(STACK_PARTS) / WIDTH)

# These follow crates/lab/src/train.
RECORD_BYTES = 28
SHARP_DIVISOR, FLAT_DIVISOR, FLAT_SHARE, EXPONENT = 200, 600, 0.25, 2.5
DENSITY_COST, DENSITY_KNEE = 6e-5, 0.04
SHARED_DECAY, DIFFERENCE_DECAY, WEIGHT_LIMIT = 0.01, 0.04, 4.0
ROUNDING_START, ROUNDING_END, LARGEST_STEP = 0.84, 0.98, 48

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Records:
    """All the records so far, in the card's memory."""

    def __init__(self, paths: list[Path], capacity: int) -> None:
        self.offsets = dict.fromkeys(paths, 0)
        self.training = torch.empty((capacity, RECORD_BYTES), dtype=torch.uint8, device=DEVICE)
        self.held_out = self.training[:0].clone()
        self.count = 0

    def read_more(self) -> None:
        for path, offset in self.offsets.items():
            waiting = (path.stat().st_size - offset) // RECORD_BYTES
            size = min(waiting, len(self.training) - self.count, 20_000_000) * RECORD_BYTES
            self.offsets[path] += size
            read = numpy.fromfile(path, numpy.uint8, size, offset=offset)
            records = torch.from_numpy(read).to(DEVICE).view(-1, RECORD_BYTES)
            training = records[records[:, 27] != 0]
            self.training[self.count : self.count + len(training)] = training
            self.count += len(training)
            self.held_out = torch.cat([self.held_out, records[records[:, 27] == 0]])

    def draw(self, size: int) -> Tensor:
        return self.training[torch.randint(self.count, (size,), device=DEVICE)]


def unpack(records: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each side and square as it sees them, the plane of inputs that is on there; the stage; and the label."""
    records = records.int()
    squares = torch.arange(64, device=DEVICE)
    occupied = (records[:, squares // 8] >> squares % 8) & 1
    places = (occupied.cumsum(1) - 1).clamp(0, 31)
    codes = (records.gather(1, 8 + places // 2) >> places % 2 * 4) & 15
    board = torch.where(occupied == 1, codes, -1)[:, None, :].expand(-1, 2, -1)

    viewers = (records[:, 26, None] ^ torch.arange(2, device=DEVICE))[:, :, None]
    kings = ((board == 6 * viewers + 5) * squares).sum(2, keepdim=True)
    flips = 56 * viewers + 7 * (kings % 8 >= 4)
    kings = kings ^ flips
    buckets = (kings >= 2).int() + (kings >= 8).int() + (kings >= 16).int()
    seen = board.gather(2, squares ^ flips)
    planes = torch.where(seen < 0, -1, 12 * buckets + (seen + 6 * viewers) % 12)

    labels = records[:, 24] + 256 * (records[:, 25] ^ 128) - 32768
    return planes.to(torch.int8), (occupied.sum(1) - 1) // 4, labels.float()


def losses(weights: Tensor, planes: Tensor, stages: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """The summed error, and the summed share of product pairs that the engine would have to weigh."""
    size = len(labels)
    buckets = weights[:BIAS_ROW].view(KING_BUCKETS, INPUTS, WIDTH)
    merged = torch.cat([buckets[:1], buckets[1:] + buckets[:1]]).view(BIAS_ROW, WIDTH)
    inputs = planes[:, :, None, :] == torch.arange(12 * KING_BUCKETS, device=DEVICE, dtype=torch.int8)[:, None]
    sums = inputs.view(2 * size, BIAS_ROW).bfloat16() @ merged.bfloat16()
    clipped = (sums.float() + weights[BIAS_ROW]).clamp(0, (ONE - 1) / ONE)
    products = (clipped[:, : WIDTH // 2] * clipped[:, WIDTH // 2 :]).view(size, WIDTH)
    density = (products.view(size, WIDTH // 2, 2).sum(2).clamp(max=DENSITY_KNEE) / DENSITY_KNEE).mean(1)

    # Every stage's stack is worked out, and all but the position's own are multiplied by zero.
    chosen = (stages[:, None] == torch.arange(STAGES, device=DEVICE))[:, :, None].float()
    stacks = weights[FIRST_ROWS:SMALL_ROWS].view(1 + STAGES, FIRST, WIDTH)
    first_weights = (stacks[1:] + stacks[:1]).view(STAGES * FIRST, WIDTH)
    small = weights[SMALL_ROWS:].flatten()[: STAGES * sum(STACK_PARTS)].view(STAGES, -1)
    first_biases, second_weights, second_biases, output_weights, bypass, output_bias = small.split(STACK_PARTS, 1)

    first = (products.bfloat16() @ first_weights.bfloat16().T).view(size, STAGES, FIRST).float()
    first = ((first + first_biases) * chosen).sum(1)
    activated = torch.cat([first.clamp(0, 1), first.clamp(-1, 1).square()], 1)
    second = (activated @ second_weights.reshape(STAGES * SECOND, 2 * FIRST).T).view(size, STAGES, SECOND)
    second = ((second + second_biases) * chosen).sum(1).clamp(0, 1)
    outputs = second @ output_weights.T + first @ bypass.T + output_bias.T
    values = OUTPUT_SCALE * (outputs * chosen[:, :, 0]).sum(1)

    def error(divisor: int) -> Tensor:
        return ((values / divisor).sigmoid() - (labels / divisor).sigmoid()).abs().pow(EXPONENT).sum()

    return error(SHARP_DIVISOR) + FLAT_SHARE * error(FLAT_DIVISOR), density.sum()


def descend(
    weights: Tensor, gradients: Tensor, state: Tensor, decay: Tensor, steps: Tensor, turns: Tensor, schedule: Tensor
) -> None:
    """One step of AdamW. A weight whose turn has come is held to its row's step, and the others make up for it."""
    rate, progress = schedule[0], schedule[1]
    momentum = 0.9 * state[0] + 0.1 * gradients
    variance = 0.999 * state[1] + 0.001 * gradients.square()
    moved = weights * (1 - rate * decay) - rate * momentum / (variance.sqrt() + 1e-6)
    moved = moved.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)
    weights.copy_(torch.where(turns <= progress, (weights * ONE / steps).round() * steps / ONE, moved))
    state.copy_(torch.stack([momentum, variance]))


def choose_steps(variance: Tensor, coarseness: float) -> Tensor:
    """The less a row's gradients have been, the less its rounding costs, and the larger its step."""
    importance = variance.mean(1, keepdim=True) + 1e-20
    steps = (coarseness * (importance[:INPUTS].mean() / importance).sqrt()).round().clamp(1, LARGEST_STEP)
    steps[BIAS_ROW] = 1
    steps[SMALL_ROWS:] = 1
    return steps


def write_network(weights: Tensor, steps: Tensor, options: argparse.Namespace) -> int:
    """Returns the size of the file."""
    rounded = (weights.detach() * ONE / steps).round() * steps
    plain = options.out.with_suffix(".plain")
    torch.cat([steps, rounded], 1).to(torch.int16).cpu().numpy().tofile(plain)
    subprocess.run([options.lab, "compress", plain, "--out", options.out], check=True)
    return options.out.stat().st_size


def fit_steps(weights: Tensor, variance: Tensor, options: argparse.Namespace) -> Tensor:
    """The steps with which the file has about the size that was asked for."""
    coarseness = 3.0
    for _ in range(3):
        size = write_network(weights, choose_steps(variance, coarseness), options)
        print(f"coarseness {coarseness:.2f}: {size} bytes", flush=True)
        # Doubling the steps saves most of a bit on each weight.
        coarseness *= 2 ** (8 * (size - options.bytes) / (0.9 * weights.numel()))
    return choose_steps(variance, coarseness)


def first_weights() -> Tensor:
    weights = torch.zeros(ROWS, WIDTH, device=DEVICE)
    weights[:INPUTS].uniform_(-0.06, 0.06)
    weights[FIRST_ROWS : FIRST_ROWS + FIRST].uniform_(-0.06, 0.06)
    stack = torch.empty(sum(STACK_PARTS), device=DEVICE).uniform_(-0.15, 0.15)
    weights[SMALL_ROWS:].view(-1)[: STAGES * len(stack)] = stack.repeat(STAGES)
    return weights


def rounding_turns() -> Tensor:
    """When each weight is rounded: the inputs at random times, then the first layer, and the small ones last."""
    turns = torch.rand(ROWS, WIDTH, device=DEVICE)
    turns[:BIAS_ROW] *= 0.85
    turns[BIAS_ROW:SMALL_ROWS] = 0.85 + 0.1 * turns[BIAS_ROW:SMALL_ROWS]
    turns[SMALL_ROWS:] = 0.95 + 0.05 * turns[SMALL_ROWS:]
    return ROUNDING_START + (ROUNDING_END - ROUNDING_START) * turns


def train(options: argparse.Namespace) -> None:
    prepare = (lambda function: torch.compile(function, dynamic=False)) if DEVICE == "cuda" else (lambda function: function)
    fast_unpack, fast_losses, fast_descend = map(prepare, (unpack, losses, descend))
    records = Records(options.data, options.capacity)
    weights = (torch.load(options.start, map_location=DEVICE) if options.start else first_weights()).requires_grad_()
    state = torch.zeros(2, ROWS, WIDTH, device=DEVICE)
    decay = torch.full((ROWS, 1), SHARED_DECAY, device=DEVICE)
    decay[INPUTS:BIAS_ROW] = DIFFERENCE_DECAY
    steps = torch.ones(ROWS, 1, device=DEVICE)
    turns = rounding_turns()
    schedule = torch.zeros(2, device=DEVICE)

    def learn(batches: int) -> None:
        for _ in range(batches):
            error, density = fast_losses(weights, *fast_unpack(records.draw(options.batch)))
            (gradients,) = torch.autograd.grad(error + DENSITY_COST * density, weights)
            fast_descend(weights.detach(), gradients, state, decay, steps, turns, schedule)

    def measure(pool: Tensor) -> str:
        places = torch.linspace(0, len(pool) - 1, 16 * options.batch, dtype=torch.float64, device=DEVICE).long()
        results = [torch.stack(fast_losses(weights, *fast_unpack(pool[part]))).detach() for part in places.chunk(16)]
        error, density = (sum(results) / len(places)).tolist()
        return f"{error:.6f} (density {density:.2f})"

    # The first batches compile, and warm the running averages, with the rate at zero.
    records.read_more()
    learn(20)
    samples, elapsed, next_report, has_steps = 0, 0.0, 0.0, False
    while (progress := elapsed / options.seconds) < 1:
        if progress >= ROUNDING_START and not has_steps:
            torch.save(weights.detach(), options.out.with_suffix(".pt"))
            steps.copy_(fit_steps(weights, state[1], options))
            has_steps = True
        began = time.monotonic()
        schedule.copy_(torch.tensor([options.rate * min(0.02 + 200 * progress, 1.003 - progress), progress]))
        learn(50)
        samples += 50 * options.batch
        if samples % (500 * options.batch) == 0:
            records.read_more()
        if elapsed >= next_report:
            next_report += options.seconds / 20
            seen, unseen = measure(records.training[: records.count]), measure(records.held_out)
            print(f"{progress:.0%}: {samples:,} samples of {records.count:,}, loss {seen}, held out {unseen}", flush=True)
        elapsed += time.monotonic() - began
    print(f"{samples:,} samples, held out {measure(records.held_out)}, {write_network(weights, steps, options)} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="files from `cargo lab datagen`")
    parser.add_argument("--out", type=Path, required=True, help="the network to write")
    parser.add_argument("--lab", default="target/lab/outpost-lab", help="the lab's program")
    parser.add_argument("--start", type=Path, help="the .pt file that an earlier run left beside its network")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--bytes", type=int, default=750_000, help="the size to aim the file at")
    parser.add_argument("--rate", type=float, default=0.0015, help="the highest learning rate")
    parser.add_argument("--batch", type=int, default=32_768)
    parser.add_argument("--capacity", type=int, default=1_500_000_000, help="the most records to hold")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")
    train(options)


if __name__ == "__main__":
    main()
