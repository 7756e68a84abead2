#!/usr/bin/env python3
"""Reads Stockfish 19's full network out of the npm package's wasm, into the order that our labeller wants.

The file that it writes holds that program's weights, and must stay outside the repository.
"""

import argparse
from pathlib import Path

import numpy as np

from inputs import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, attacks, can_stand, links

WIDTH, STAGES, PIECES, THREATS, PAWN_PAIRS = 1024, 8, 32 * 11 * 64, 59_808, 96 * 95 // 2
MINORS = [PAWN, KNIGHT, BISHOP, ROOK]
VICTIMS = {PAWN: [KNIGHT, ROOK], KNIGHT: [*MINORS, QUEEN], BISHOP: MINORS, ROOK: MINORS, QUEEN: [*MINORS, QUEEN]}


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def take(self, count: int, kind: type = np.uint8) -> np.ndarray:
        numbers = np.frombuffer(self.data, kind, count, self.at)
        self.at += numbers.nbytes
        return numbers

    def varint(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.at]
            value, shift, self.at = value | (byte & 127) << shift, shift + 7, self.at + 1
            if byte < 128:
                return value

    def packed(self) -> np.ndarray:
        """A block of signed LEB128 numbers."""
        assert self.take(17).tobytes() == b"COMPRESSED_LEB128"
        block = self.take(int(self.take(1, np.uint32)[0]))
        ends = np.flatnonzero(block < 128)
        lengths = np.diff(ends, prepend=-1)
        values = (block[ends].astype(np.int32) ^ 64) - 64
        for back in range(1, lengths.max()):
            longer = lengths > back
            values[longer] = values[longer] << 7 | block[ends[longer] - back] & 127
        return values


def network_in(module: Path) -> bytes:
    """Lays the module's data out as in memory, and gives all from the network's start."""
    file, memory = Reader(module.read_bytes()), bytearray()
    file.take(8)
    while file.varint() != 11:
        file.take(file.varint())
    file.varint()
    for _ in range(file.varint()):
        _, offset, _, data = file.take(2), file.varint(), file.take(1), file.take(file.varint())
        memory.extend(bytes(max(0, offset + len(data) - len(memory))))
        memory[offset : offset + len(data)] = data.tobytes()
    return bytes(memory[memory.index(b"Network trained") - 12 :])


def link_order() -> np.ndarray:
    """For each of our links, the teacher's row. It counts a mutual attack from the higher square."""
    threats: dict[tuple[int, int, int, int], int] = {}
    for kind in (kind for kind in range(12) if kind % 6 != KING):
        pairs = [pair for pair in np.ndindex(64, 64) if can_stand(kind, pair[0]) and attacks(kind, *pair)]
        for victim in (6 * side + role for side in range(2) for role in VICTIMS[kind % 6]):
            for pair in pairs:
                threats[kind, victim, *pair] = len(threats)
    assert len(threats) == THREATS

    def row(kind: int, other: int, origin: int, target: int) -> int:
        if kind % 6 == other % 6 == PAWN:
            low, high = sorted([8 * kind + origin - 8, 8 * other + target - 8])
            return THREATS + high * (high - 1) // 2 + low
        return threats[(other, kind, target, origin) if kind % 6 == other % 6 else (kind, other, origin, target)]

    return np.array([row(*link) for link in links()])


def piece_rows() -> np.ndarray:
    """By our king's square, kind and square. For these rows the teacher keeps its king on files e-h."""
    king, kind, square = np.indices((64, 12, 64))
    plane = np.minimum(2 * (kind % 6) + kind // 6, 10)
    return (((4 * (7 - king // 8) + king % 4) * 11 + plane) * 64 + (square ^ 7)).astype(np.uint16)


def read(module: Path) -> dict[str, np.ndarray]:
    file = Reader(network_in(module))
    file.take(int(file.take(3, np.uint32)[2]) + 4)
    bias = file.packed()
    threats, threats_direct = file.take(THREATS * WIDTH, np.int8), file.packed()
    pairs, pairs_direct = file.take(PAWN_PAIRS * WIDTH, np.int8), file.packed()
    pieces, pieces_direct = file.packed().reshape(PIECES, WIDTH), file.packed().reshape(PIECES, STAGES)
    layers = []
    for _ in range(STAGES):
        file.take(4)
        shapes = [(32, WIDTH), (32, 64), (1, 128)]
        layers.append([(file.take(n, np.int32), file.take(n * m, np.int8).reshape(n, m)) for n, m in shapes])

    # A view has its own king exactly once, so that row can carry the bias.
    kings = np.array([king for king in range(64) if king % 8 < 4])
    pieces[piece_rows()[kings, KING, kings]] += bias
    order = link_order()
    zigzag = (pieces << 1 ^ pieces >> 31).astype(np.uint16)
    return {
        "piece_bytes": np.stack([zigzag & 255, zigzag >> 8]).astype(np.uint8),  # Apart, they compress better.
        "links": np.concatenate([threats, pairs]).reshape(-1, WIDTH)[order],
        "direct": np.concatenate([pieces_direct, np.concatenate([threats_direct, pairs_direct]).reshape(-1, 8)[order]]),
        "biases": np.array([np.concatenate([biases for biases, _ in stage]) for stage in layers]),
        **{name: np.array([stage[nth][1] for stage in layers]) for nth, name in enumerate(["first", "second", "third"])},
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module", type=Path, help="stockfish-19-single.wasm")
    parser.add_argument("--out", type=Path, required=True, help="the .npz file to write")
    options = parser.parse_args()
    np.savez_compressed(options.out, allow_pickle=False, **read(options.module))
