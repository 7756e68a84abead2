#!/usr/bin/env python3
"""Checks the card's labeller against the lab's, and the kernels' gradients against PyTorch's."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from device import CHUNK, STAGES, Teacher, labels_of, stages_of, upload
from model import COUNTER_STRIDE, MOST_ROWS, STACK_NUMBERS, Model, Shape, fresh_weights, large_shape, small_shape


def straight(exact: Tensor, rounded: Tensor) -> Tensor:
    return exact + (rounded - exact).detach()


def check_gradients(shape: Shape, records: Tensor) -> None:
    weights = fresh_weights(shape)
    model = Model(shape, weights + 0.01 * torch.randn_like(weights), 2 * CHUNK)
    chunk_stages = torch.tensor([6, 2])
    picks = torch.cat([(stages_of(records) == stage).nonzero()[:CHUNK, 0] for stage in chunk_stages])
    for _ in range(2):
        model.differentiate(records, picks, chunk_stages, 1e-12, 1e-2, 1.0)
    assert not model.counters[::COUNTER_STRIDE].any()

    parts = upload(shape.parts).long()
    merged = torch.stack([model.weights[part] * (part >= 0)[:, None] for part in parts.T]).sum(0).requires_grad_()
    is_used = torch.arange(MOST_ROWS) < model.lengths[:, None]
    views, rows = is_used.nonzero()[:, 0], model.uses.view(-1, MOST_ROWS, 2)[..., 0][is_used].long()
    sums = torch.zeros(4 * CHUNK, 512).index_add(0, views, straight(merged[rows], (merged[rows] * 256).round() / 256))
    clipped = torch.where((sums > 0) & (sums < 255 / 256), sums, sums.detach().clamp(0, 255 / 256))
    products = (clipped[:, :256] * clipped[:, 256:]).view(2, CHUNK, 512)
    products = straight(products, (products * 256 + 0.5).floor() / 256)
    stacks = merged[model.input_rows :]
    small = stacks[128:].flatten()[: STAGES * STACK_NUMBERS].view(STAGES, 1, -1)[chunk_stages]
    first_biases, second_weights, second_biases, outputs, bypass, bias = small.split([16, 1024, 32, 32, 16, 1], 2)
    first = products @ stacks[:128].view(STAGES, 16, 512)[chunk_stages].mT + first_biases
    activated = torch.cat([first.clamp(0, 1), first.clamp(-1, 1).square()], 2)
    second = (activated @ second_weights.view(2, 32, 32).mT + second_biases).clamp(0, 1)
    values = 400 * (second @ outputs.mT + first @ bypass.mT + bias).flatten()
    labels = labels_of(records)[picks]
    errors = [((values / divisor).sigmoid() - (labels / divisor).sigmoid()).abs().pow(2.5).sum() for divisor in (200, 600)]
    density = products.view(-1, 256, 2).sum(2).clamp(max=0.04).mean(1).sum() / 0.04
    (wanted,) = torch.autograd.grad(errors[0] + 0.25 * errors[1] + 1e-2 * density, merged)

    found = model.gradients * (model.counts > 0)[:, None]
    pairs = zip(*(each.tensor_split([model.input_rows, model.input_rows + 128]) for each in (found, wanted)), strict=True)
    gaps = [((ours - theirs).norm() / theirs.norm()).item() for ours, theirs in pairs]
    gap = (model.evaluate(records[picks]) - values).abs().max().item()
    print(f"values differ by {gap:.4f}; the inputs', first layer's and small gradients by {np.round(gaps, 4)}")
    assert gap < 0.5 and gaps[0] < 0.08 and max(gaps[1:]) < 0.02

    before = model.weights.clone()
    model.descend(0.001, 0.0, 1e-4, 0.0, True)
    summed = torch.zeros_like(before)
    for part in parts.T:
        summed.index_add_(0, part[part >= 0], found[part >= 0])
    assert (before - model.weights - 0.0001 * summed / (summed.abs() * (0.001 / 0.001999) ** 0.5 + 1e-4)).abs().max() < 1e-5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path, help="a file from `lab datagen`, of some thousands of positions")
    parser.add_argument("--teacher", type=Path, required=True)
    options = parser.parse_args()
    known = upload(np.fromfile(options.records, np.int32)).view(-1, 7)
    relabelled = known.clone()
    Teacher(options.teacher).label(relabelled)
    # The two round a half differently.
    wrong = int(((labels_of(relabelled) - labels_of(known)).abs() > 1).sum())
    print(f"the card's labeller differs from the lab's on {wrong} of {len(known)} positions", flush=True)
    assert not wrong
    for shape in (small_shape(), large_shape()):
        check_gradients(shape, known)
