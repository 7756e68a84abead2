#!/usr/bin/env python3
"""Trains networks on a graphics card, from positions that `lab feed` is writing and that the teacher labels there.

Each line of the standard input is one run, as `name=value` words that set the fields of `Run`. Runs share one pool.
"""

import argparse
import subprocess
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from device import CHUNK, STAGE_SHARES, Pool, Teacher, labels_of, upload
from model import FIRST_ROWS, ONE, SMALL_ROWS, WIDTH, Model, fresh_weights, large_shape, small_shape

# The review's curve of winning chance, for the network's units.
STEEPNESS = 0.00634 / 1.5
LARGEST_STEP = 64


@dataclass
class Run:
    name: str = "network"
    shape: str = "small"
    start: str = ""  # A .plain file from `lab expand`, or a .npy file from an earlier run.
    seconds: float = 600.0
    batch: int = 65_536
    rate: float = 0.001
    decay: float = 0.01
    difference_decay: float = 0.04
    pull: float = 0.0  # The cost of each unit of a difference's size.
    epsilon: float = 1e-4
    density_cost: float = 6e-5
    restless_share: float = 1.0  # The weight of a position with a capture that gains material.
    varied_share: float = 0.0  # Of positions varied on the card. Over the last quarter of a run it falls by half.
    selectivity: float = 1.3  # A position with this many times the mean slope is always taken backwards.
    bytes: int = 0  # With none, nothing is rounded or written.
    rounding_start: float = 0.84
    rounding_end: float = 0.98
    dead_zones: str = "0.05"  # How far, in steps, rounding leans towards zero. The best of these is taken.
    reports: int = 10

    @staticmethod
    def parse(line: str) -> "Run":
        words = (word.split("=") for word in line.split())
        return Run(**{name: type(getattr(Run, name))(value) for name, value in words})


def error(model: Model, records: Tensor) -> float:
    """In points of winning chance, RMS."""
    chances = [(STEEPNESS * values).sigmoid() for values in (model.evaluate(records), labels_of(records))]
    return 100 * (chances[0] - chances[1]).square().mean().sqrt().item()


def entropy_bytes(multiples: Tensor) -> int:
    """With odds that depend on the usual size of a number's row and column, as in a network's file."""
    sizes = multiples.abs()
    rows = sizes.mean(1, keepdim=True)
    columns = sizes.clamp(max=8).mean(0) / sizes.clamp(max=8).mean()
    contexts = (2 * (rows * columns + 2**-8).log2() + 16).round().clamp(0, 31).long()
    counts = (256 * contexts + sizes.clamp(max=255).long()).flatten().bincount(minlength=32 * 256).view(32, 256).double()
    bits = -torch.xlogy(counts, counts / counts.sum(1, keepdim=True).clamp(min=1)).sum() / np.log(2) + counts[:, 1:].sum()
    return int(bits.item() / 8) + 2 * len(multiples)


class Trainer:
    def __init__(self, run: Run, options: argparse.Namespace) -> None:
        self.run, self.lab, self.path = run, options.lab, options.out / run.name
        shape = small_shape() if run.shape == "small" else large_shape()
        torch.manual_seed(1)
        weights = fresh_weights(shape)
        if run.start.endswith(".plain"):
            weights = upload(np.fromfile(run.start, np.int16).reshape(-1, 1 + WIDTH)[:, 1:]) / ONE
        elif run.start:
            weights = upload(np.load(run.start))
            weights = weights if weights.is_floating_point() else weights / ONE
        self.model = Model(shape, weights, run.batch)
        self.model.rules[:, 0] = run.decay
        self.model.rules[shape.differences, :2] = torch.tensor([run.difference_decay, run.pull])
        self.importance, self.dead_zone = torch.zeros(len(weights)), 0.0

    def multiples(self) -> Tensor:
        weights, steps = self.model.weights, self.model.steps[:, None]
        return (weights.abs() * ONE / steps + 0.5 - self.dead_zone * (steps > 1)).floor() * weights.sign()

    def size(self) -> int:
        """The large network's is estimated, as its file takes long to write."""
        return self.write() if self.run.shape == "small" else entropy_bytes(self.multiples())

    def write(self) -> int:
        """Writes the network's file, and gives its size."""
        plain, file, steps = self.path.with_suffix(".plain"), self.path.with_suffix(".net"), self.model.steps[:, None]
        torch.cat([steps, self.multiples() * steps], 1).short().cpu().numpy().tofile(plain)
        subprocess.run([self.lab, "compress", plain, "--out", file], check=True)
        return file.stat().st_size

    def fit_steps(self) -> None:
        """The less a row's gradients have been, the less its rounding costs, and the larger its step."""
        model, coarseness = self.model, 3.0
        scales = (self.importance[:768].mean() / (self.importance + 1e-30)).sqrt()
        is_small = self.run.shape == "small"
        for tries_left in reversed(range(4 if is_small else 12)):
            model.steps.copy_((coarseness * scales).round().clamp(1, LARGEST_STEP))
            model.steps[model.shape.bias_row] = model.steps[-SMALL_ROWS:] = 1
            if tries_left:
                size = self.size()
                # Doubling the steps saves most of a bit on each weight that is not zero already.
                coarseness *= 2 ** (8 * (size - self.run.bytes) / ((0.8 if is_small else 0.6) * model.weights.numel()))
        print(f"  dead zone {self.dead_zone}: coarseness {coarseness:.3f}", flush=True)

    def try_dead_zone(self, dead_zone: float, records: Tensor) -> float:
        """The error if all were rounded at once."""
        model, self.dead_zone = self.model, dead_zone
        self.fit_steps()
        kept = model.weights.clone()
        model.weights.copy_(self.multiples() * model.steps[:, None] / ONE)
        model.merge()
        result = error(model, records)
        model.weights.copy_(kept)
        model.merge()
        print(f"  rounded at once: held out {result:.3f}", flush=True)
        return result

    def save(self, suffix: str, weights: Tensor) -> None:
        threading.Thread(target=np.save, args=[f"{self.path}-{suffix}", weights.to("cpu", copy=True).numpy()]).start()

    def begin_rounding(self, records: Tensor) -> None:
        """The inputs are rounded at random times, then the first layer, and the small layers last."""
        run, rules = self.run, self.model.rules
        self.model.weights[(self.importance[: self.model.shape.bias_row] == 0).nonzero()[:, 0]] = 0
        self.save("float", self.model.weights)
        zones = [float(zone) for zone in run.dead_zones.split(",")]
        self.dead_zone = min(zones, key=lambda zone: self.try_dead_zone(zone, records))
        if len(zones) > 1:
            self.fit_steps()
        span = run.rounding_end - run.rounding_start
        for first_row, start, share in [(0, 0, 0.85), (-FIRST_ROWS - SMALL_ROWS - 1, 0.85, 0.1), (-SMALL_ROWS, 0.95, 0.05)]:
            rules[first_row:, 2:] = torch.tensor([run.rounding_start + span * start, span * share])

    def train(self, pool: Pool, test: Tensor) -> None:
        run, model = self.run, self.model
        shares = torch.arange(8).repeat_interleave(torch.tensor(STAGE_SHARES)).flip(0)
        chunk_stages = shares[torch.linspace(0, 255, run.batch // CHUNK).round().long()]
        elapsed, next_report, threshold, is_rounding = 0.0, run.seconds / run.reports, 1e-9, False
        while (progress := elapsed / run.seconds) < 1:
            if run.bytes and progress >= run.rounding_start and not is_rounding:
                print(f"  before rounding: held out {error(model, pool.held_out):.3f}, test {error(model, test):.3f}")
                self.begin_rounding(pool.held_out)
                is_rounding = True
            began = time.monotonic()
            pool.take_arrivals()
            model.totals.zero_()
            for picks in pool.draw(chunk_stages, 32, run.varied_share * min(1, 2.5 - 2 * progress), model.batches // 32):
                model.differentiate(pool.records, picks, chunk_stages, threshold, run.density_cost, run.restless_share)
                rate = run.rate * min(model.batches / 300, 100 * progress + 0.05, 1.003 - progress)
                model.descend(rate, progress, run.epsilon, self.dead_zone, not is_rounding)
            if model.batches % 256 == 32:
                self.importance.lerp_(model.variance.mean(1), 0.1)
            loss, slope, kept, density = (model.totals.sum(0)[:4] / (32 * run.batch)).tolist()
            threshold = run.selectivity * slope
            elapsed += time.monotonic() - began
            if elapsed >= min(next_report, run.seconds):
                next_report += run.seconds / run.reports
                if run.seconds > 100:
                    self.save("latest", (model.weights * ONE).round().short())
                samples = model.batches * run.batch
                print(
                    f"  {progress:4.0%} {samples / 1e9:.2f}G at {samples / elapsed / 1e6:.1f}M/s of {sum(pool.added) / 1e9:.2f}G:",
                    f"loss {1e6 * loss:.1f} kept {kept:.2f} density {density:.3f}",
                    f"held out {error(model, pool.held_out):.3f} test {error(model, test):.3f}",
                    flush=True,
                )
        if run.bytes:
            print(f"  {self.write():,} bytes; {pool.distinct():,} distinct positions, and {pool.varied:,} varied", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feed", type=Path, help="the folder that `lab feed` fills; its files are deleted once read")
    parser.add_argument("--teacher", type=Path, required=True, help="the file from teacher.py")
    parser.add_argument("--test", type=Path, required=True, help="records to report the error on, such as a file of another feed")
    parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
    parser.add_argument("--lab", default="target/lab/outpost-lab", help="the lab's program")
    parser.add_argument("--capacity", type=int, default=1_000_000_000, help="the most records to hold, at 28 bytes each")
    parser.add_argument("--least", type=int, default=50_000_000, help="the records to wait for")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    labeller = Teacher(options.teacher)
    test = upload(np.fromfile(options.test, np.int32)).view(-1, 7)
    labeller.label(test)
    pool = Pool(options.feed, labeller, options.capacity)
    while sum(pool.added) < options.least:
        pool.take_arrivals()
        time.sleep(0.01)
    print("records by stage:", pool.added, flush=True)
    for line in sys.stdin:
        print(line.strip(), flush=True)
        try:
            Trainer(Run.parse(line), options).train(pool, test)
        except Exception:  # The pool took minutes to fill, and the next run can still use it.
            traceback.print_exc()
        print("finished", line.split()[0], flush=True)


if __name__ == "__main__":
    main()
