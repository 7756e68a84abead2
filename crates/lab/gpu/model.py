"""The two networks: where their weights are, and one step of learning."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from device import CHUNK, STAGES, input_fields, launch, stages_of, upload
from inputs import KING, Inputs, large_inputs, links, small_inputs

# These follow crates/engine/src/eval/network/layout.rs, and then kernels.cu.
WIDTH, FIRST, STACK_NUMBERS, ONE = 512, 16, 1121, 256
FIRST_ROWS, SMALL_ROWS = FIRST * (1 + STAGES), math.ceil(STAGES * STACK_NUMBERS / WIDTH)
MOST_ROWS, SEGMENT, COUNTER_STRIDE, LEFT, RIGHT = 160, 128, 32, 64, 608


@dataclass
class Shape:
    """Trained rows run: 768 shared piece rows, other input rows, the bias, the first layer, the small numbers."""

    inputs: Inputs
    parts: np.ndarray  # For each row that the network reads, the trained rows that add up to it, or -1.
    bias_row: int
    differences: slice  # The rows that only refine another.


def make_shape(inputs: Inputs, input_parts: list[np.ndarray], differences: slice) -> Shape:
    bias_row = 1 + max(part.max() for part in input_parts)
    parts = np.full((inputs.pieces + inputs.links + FIRST * STAGES + SMALL_ROWS, 4), -1, np.int32)
    at = 0
    for part in input_parts:
        parts[at : at + len(part), : part.shape[1]] = part
        at += len(part)
    # A view has its own king exactly once, so that row can carry the bias.
    kings = [square for square in range(64) if square % 8 < 4]
    parts[inputs.piece_rows[kings, KING, kings], 3] = bias_row
    parts[at:, 0] = bias_row + 1 + FIRST + np.arange(len(parts) - at)
    parts[at : at + FIRST * STAGES, 1] = bias_row + 1 + np.arange(FIRST * STAGES) % FIRST
    return Shape(inputs, parts, int(bias_row), differences)


def small_shape() -> Shape:
    """The engine's, row for row."""
    rows = np.arange(4 * 768)
    return make_shape(small_inputs(), [np.stack([rows, np.where(rows < 768, -1, rows % 768)], 1)], slice(768, 4 * 768))


def large_shape() -> Shape:
    """A link shares a row with those of its two kinds that have its target, and another by its displacement."""
    inputs = large_inputs()
    kind, other, origin, target = np.array(list(links())).T
    displacement = 15 * (7 + target // 8 - origin // 8) + 7 + target % 8 - origin % 8
    shared, count = [], 2 * 768
    for factor in (target, displacement):
        keys = (12 * kind + other) * 256 + factor
        shared.append(count + np.unique(keys, return_inverse=True)[1])
        count = int(shared[-1].max()) + 1
    rows = np.arange(inputs.pieces)
    pieces = np.stack([count + rows, rows % 768, np.where(rows < 8 * 768, -1, 768 + rows % 768)], 1)
    own = count + inputs.pieces + np.arange(inputs.links)
    return make_shape(inputs, [pieces, np.stack([own, *shared], 1)], slice(count, int(own[-1]) + 1))


def fresh_weights(shape: Shape) -> Tensor:
    weights = torch.zeros(shape.bias_row + 1 + FIRST_ROWS + SMALL_ROWS, WIDTH)
    weights[:768].uniform_(-0.06, 0.06)
    weights[shape.bias_row + 1 :][:FIRST].uniform_(-0.06, 0.06)
    weights[-SMALL_ROWS:].view(-1)[: STAGES * STACK_NUMBERS] = torch.empty(STACK_NUMBERS).uniform_(-0.15, 0.15).repeat(STAGES)
    return weights


def stack_places() -> Tensor:
    """Where each of the stacks' gradients lies among the products of `left` and `right`."""
    places = torch.arange(STAGES * LEFT * RIGHT).view(STAGES, LEFT, RIGHT)
    first, output, second = places[:, :16], places[:, 16], places[:, 32:]
    small = torch.cat([first[..., -1], second[..., 512:544].flatten(1), second[..., -1], output[:, 544:593]], 1)
    return torch.cat([first[..., :WIDTH].flatten(), small.flatten()])


class Model:
    def __init__(self, shape: Shape, weights: Tensor, batch: int) -> None:
        self.shape, self.weights, self.batch = shape, weights, batch
        inputs, rows = shape.inputs, len(shape.parts)
        self.input_rows = inputs.pieces + inputs.links
        self.pieces = torch.zeros(inputs.pieces, WIDTH // 2, dtype=torch.int32)
        self.links = torch.zeros(inputs.links, WIDTH, dtype=torch.uint8)
        self.stacks = torch.zeros(rows - self.input_rows, WIDTH)
        self.inputs = input_fields(inputs, self.pieces, self.links)
        self.momentum, self.variance = torch.zeros_like(weights), torch.zeros_like(weights)
        self.gradients, self.places = torch.zeros(rows, WIDTH), stack_places()
        self.rules, self.steps = torch.tensor([0, 0, 2.0, 0]).repeat(len(weights), 1), torch.ones(len(weights))
        self.totals, self.batches = torch.zeros(64, 32), 0

        self.left = torch.zeros(batch // CHUNK, CHUNK, LEFT, dtype=torch.bfloat16)
        self.right = torch.zeros(batch // CHUNK, CHUNK, RIGHT, dtype=torch.bfloat16)
        self.slopes = torch.zeros(2 * batch, WIDTH, dtype=torch.uint8)
        segments = 2 * batch * MOST_ROWS // SEGMENT + rows
        sizes = [rows * COUNTER_STRIDE, 2 * batch, 4 * batch * MOST_ROWS, segments * SEGMENT, segments, rows]
        self.counters, self.lengths, self.uses, self.users, self.owners, self.counts = (
            torch.zeros(size, dtype=torch.int32) for size in sizes
        )
        self.counts[self.input_rows :] = 1

        members, _ = np.nonzero(shape.parts >= 0)
        parts = shape.parts[shape.parts >= 0]
        starts = np.concatenate([[0], np.bincount(parts, minlength=len(weights)).cumsum()])
        tables = [upload(table.astype(np.int32)) for table in (starts, members[parts.argsort(kind="stable")], shape.parts)]
        self.update = [weights, self.momentum, self.variance, self.gradients, self.stacks, self.rules, self.steps]
        self.update += [self.counts, *tables, self.pieces, self.links, len(weights), rows, inputs.pieces, inputs.links]
        self.merge()

    def merge(self, may_trim: bool = False) -> None:
        launch("merge", *self.update, int(may_trim), *[0.0] * 5)

    def evaluate(self, records: Tensor) -> Tensor:
        stages = stages_of(records)
        groups = [(stages == stage).nonzero()[:, 0] for stage in range(STAGES)]
        picks = torch.cat([torch.cat([group, group[:1].repeat(-len(group) % CHUNK)]) for group in groups])
        values = torch.empty(len(picks))
        fields = [self.stacks, records, picks, stages[picks[::CHUNK]], values, *[None] * 7, len(picks), 0, 0, 0.0, 0.0, 0.0]
        launch("pass", *self.inputs, *fields)
        return torch.empty(len(records)).index_put_((picks,), values)

    def differentiate(self, records: Tensor, picks: Tensor, chunk_stages: Tensor, *costs: float) -> None:
        """The costs are the last three fields of the kernel's `Pass`."""
        self.batches += 1
        traces = [self.totals, self.left, self.right, self.slopes, self.counters, self.lengths, self.uses]
        settings = [self.batch, self.batches, 1, *costs]
        launch("pass", *self.inputs, self.stacks, records, picks, chunk_stages, None, *traces, *settings)
        counts = self.counts[: self.input_rows].copy_(self.counters[::COUNTER_STRIDE][: self.input_rows])
        ends = (counts + (SEGMENT - 1)).div_(SEGMENT, rounding_mode="floor").cumsum(0, dtype=torch.int32)
        fields = [counts, ends, self.lengths, self.uses, self.slopes, self.users, self.owners, self.counters, self.gradients]
        for kernel in ("list", "gather"):
            launch(kernel, *fields, 2 * self.batch, self.input_rows)
        by_stage = (torch.arange(STAGES)[:, None] == chunk_stages).bfloat16() @ (self.left.mT @ self.right).flatten(1)
        self.gradients[self.input_rows :].view(-1)[: len(self.places)] = by_stage.take(self.places)

    def descend(self, rate: float, progress: float, epsilon: float, dead_zone: float, may_trim: bool) -> None:
        launch("descend", *self.update, 0, rate, progress, 1 / (1 - 0.999**self.batches), epsilon, dead_zone)
        self.merge(may_trim)
