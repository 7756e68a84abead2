"""Calling kernels.cu, and the positions that it reads: the teacher's labels and the pool of records."""

import ctypes
import os
import queue
import struct
import threading
import time
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import teacher
from inputs import Inputs, large_inputs

HAS_CARD = torch.cuda.is_available()
DEVICE = "cuda" if HAS_CARD else "cpu"
torch.set_default_device(DEVICE)
KERNELS = ctypes.CDLL(os.environ.get("KERNELS", str(Path(__file__).with_name("kernels.so"))))
CHUNK, STAGES, VARIED_PER_CHUNK = 256, 8, 1024
# Of every 256 chunks of a batch, how many are of each stage.
STAGE_SHARES = [1, 18, 28, 35, 40, 48, 56, 30]
# The teacher's values, and what our network says on average of such positions, as in src/data/teacher/mod.rs.
SCALE = [(0, 0), (100, 50), (200, 93), (400, 165), (800, 298), (1200, 440), (2000, 790), (2700, 1170), (32_768, 19_000)]
Field = Tensor | int | float | None


def launch(kernel: str, *fields: Field) -> None:
    """The fields are those of the kernel's struct, in order. Each takes eight bytes."""
    plain = [0 if field is None else field if isinstance(field, int | float) else field.data_ptr() for field in fields]
    job = struct.pack("".join("d" if isinstance(field, float) else "q" for field in plain), *plain)
    stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream if HAS_CARD else 0)
    if error := getattr(KERNELS, f"run_{kernel}")(job, stream):
        raise RuntimeError(f"the {kernel} kernel failed with CUDA error {error}")


def upload(array: np.ndarray) -> Tensor:
    array = np.ascontiguousarray(array)
    return torch.from_numpy(array.view(np.int16) if array.dtype == np.uint16 else array).to(DEVICE)


def input_fields(inputs: Inputs, pieces: Tensor, links: Tensor) -> list[Field]:
    link_rows = None if inputs.link_rows is None else upload(inputs.link_rows)
    return [upload(inputs.piece_rows), link_rows, pieces, links, inputs.pieces, inputs.links]


def stages_of(records: Tensor) -> Tensor:
    bits = records[:, :2]
    bits = bits - (bits >> 1 & 0x55555555)
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333)
    bits = (bits + (bits >> 4) & 0x0F0F0F0F) * 0x01010101 >> 24
    return (bits.sum(1) - 1) // 4


def labels_of(records: Tensor) -> Tensor:
    """A view, which can be written to."""
    return records.view(torch.int16)[:, 12]


class Teacher:
    def __init__(self, path: Path) -> None:
        file = {name: upload(array) for name, array in np.load(path).items()}
        zigzag = file["piece_bytes"][0].int() | file["piece_bytes"][1].int() << 8
        # The columns go by half, slab, lane and place in the lane.
        pieces = (zigzag >> 1 ^ -(zigzag & 1)).view(-1, 2, 2, 128, 2).transpose(1, 2)
        words = (pieces[..., 0] + 65536 * pieces[..., 1]).contiguous()
        links = (file["links"].view(torch.uint8) ^ 128).view(-1, 2, 2, 32, 8).permute(0, 2, 3, 1, 4).contiguous()
        first = file["first"].view(STAGES, 32, 2, 2, 32, 8).transpose(3, 4).contiguous()
        inputs = Inputs(teacher.piece_rows(), large_inputs().link_rows, len(words), len(links))
        layers = [file["direct"], file["biases"], first, file["second"].transpose(1, 2).contiguous(), file["third"]]
        values, labels = np.array(SCALE).T
        self.scale = upload(np.interp(np.arange(32_768), values, labels).round().astype(np.int16))
        self.fields = input_fields(inputs, words, links) + layers

    def evaluate(self, records: Tensor) -> Tensor:
        values = torch.empty(len(records), dtype=torch.int32)
        launch("label", *self.fields, records, values, len(records))
        return values

    def label(self, records: Tensor) -> None:
        values = self.evaluate(records)
        labels_of(records).copy_(self.scale[values.abs().clamp(max=32_767)] * values.sign())


class Pool:
    """The newest labelled records of each stage, in the card's memory. A thread reads what `lab feed` writes."""

    def __init__(self, folder: Path, labeller: Teacher, capacity: int) -> None:
        self.teacher = labeller
        self.varied_start, self.varied = capacity * 4 // 5, 0
        self.rooms = [self.varied_start * share // 256 for share in STAGE_SHARES]
        self.starts = [sum(self.rooms[:stage]) for stage in range(STAGES)]
        self.added = [0] * STAGES
        self.records = torch.empty((capacity, 7), dtype=torch.int32)
        self.held_out = self.records[:0].clone()
        self.hashes: list[Tensor] = []
        self.arrivals: queue.Queue[Tensor] = queue.Queue(8)
        threading.Thread(target=self.read, args=[folder], daemon=True).start()

    def read(self, folder: Path) -> None:
        with torch.cuda.stream(torch.cuda.Stream()) if HAS_CARD else nullcontext():
            while True:
                paths = sorted(folder.glob("*.bin"))[:8]
                if len(paths) < 4:
                    time.sleep(0.1)
                    continue
                records = torch.cat([upload(np.fromfile(path, np.int32)) for path in paths]).view(-1, 7)
                if HAS_CARD:
                    torch.cuda.current_stream().synchronize()
                    records.record_stream(torch.cuda.default_stream())
                self.arrivals.put(records)
                for path in paths:
                    path.unlink()

    def take_arrivals(self) -> None:
        for _ in range(self.arrivals.qsize()):
            records = self.arrivals.get()
            self.teacher.label(records)
            is_held = records[:, 6] >> 24 == 0
            if len(self.held_out) < 1_000_000:
                self.held_out = torch.cat([self.held_out, records[is_held]])
            hashes = (records[:, 6] >> 16 & 1).long()
            for word in range(6):
                hashes = (hashes ^ hashes >> 29 ^ records[:, word]) * 0x5851F42D4C957F2D
            self.hashes.append(hashes[hashes >> 54 == 0])
            stages = torch.where(is_held, STAGES, stages_of(records)).byte()
            groups = records[stages.argsort()].split(stages.bincount(minlength=STAGES + 1).tolist())
            for stage, group in enumerate(groups[:STAGES]):
                places = (self.added[stage] + torch.arange(len(group))) % self.rooms[stage]
                self.records[self.starts[stage] + places] = group
                self.added[stage] += len(group)

    def distinct(self) -> int:
        """Estimated from the one position in 1,024 whose hash was kept."""
        return 1024 * len(torch.cat(self.hashes).unique())

    def pick(self, chunk_stages: Tensor, batches: int, size: int) -> Tensor:
        sizes = torch.tensor(list(map(min, self.added, self.rooms)))[chunk_stages, None]
        return torch.randint(1 << 62, (batches, len(chunk_stages), size)) % sizes + torch.tensor(self.starts)[chunk_stages, None]

    def draw(self, chunk_stages: Tensor, batches: int, varied_share: float, nth: int) -> Tensor:
        """Places for a run's `nth` group of batches. Each call adds a slot of varied records, by chunk, to a ring."""
        picks, varied = self.pick(chunk_stages, batches, CHUNK), round(varied_share * CHUNK)
        if varied:
            chunks, size = len(chunk_stages), len(chunk_stages) * VARIED_PER_CHUNK
            slots = (len(self.records) - self.varied_start) // size
            slot = self.records[self.varied_start + nth % slots * size :][:size]
            launch("vary", self.records, self.pick(chunk_stages, 1, VARIED_PER_CHUNK), slot, size, nth)
            self.teacher.label(slot)
            self.varied += size
            places = torch.randint(min(nth + 1, slots) * VARIED_PER_CHUNK, (batches, chunks, varied))
            starts = self.varied_start + VARIED_PER_CHUNK * torch.arange(chunks)[:, None]
            picks[..., :varied] = starts + places // VARIED_PER_CHUNK * size + places % VARIED_PER_CHUNK
        return picks
