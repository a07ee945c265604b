"""Trains one of the two networks that read a board from a picture, on scenes from `fourfall scenes`.

    python scripts/train-reader.py finder --steps 29000
    python scripts/train-reader.py cells --steps 49000

It needs torch and numpy. It writes src/picture/NAME.net, and can be stopped and started again.
The layers here and in src/picture/finder.rs and cells.rs must agree. src/picture/network.rs gives the file's form.
"""

import argparse
import math
import random
import struct
import subprocess
import time
from collections import defaultdict, deque
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

BATCH = 16
# Each step takes this many fresh examples, and the rest of its batch from the latest ones.
FRESH = 6
REMEMBERED = 12_000
HEADS = 4
# The finder answers once for each square of this many pixels.
STRIDE = 8
# Two discs whose looks are this far apart, squared, are as likely to differ in colour as not.
APART = 6.0
# Turns a pixel's bytes into what the networks take: its colour less a middle grey, and 1 if it is in the picture.
AROUND_GREY = torch.tensor([[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 2, 0], [-1, -1, -1, 2]], dtype=torch.bfloat16) / 512

Example = tuple[np.ndarray, np.ndarray]
Losses = dict[str, Tensor]


class Layer(nn.Module):
    """A convolution. Its normalisation is folded into the weights when they are written."""

    def __init__(self, inputs: int, outputs: int, side: int = 1, stride: int = 1, gap: int = 1) -> None:
        super().__init__()
        padding = (gap * (side - 1) + 1 - stride) // 2
        self.convolution = nn.Conv2d(inputs, outputs, side, stride, padding, gap, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.02)

    def forward(self, planes: Tensor) -> Tensor:
        return self.norm(self.convolution(planes))

    def quiet(self) -> "Layer":
        """For what is added to another layer's result: it starts small."""
        nn.init.constant_(self.norm.weight, 0.2)
        return self

    def to_bytes(self) -> bytes:
        gain = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        weights = (self.convolution.weight * gain[:, None, None, None]).detach()
        biases = (self.norm.bias - self.norm.running_mean * gain).detach()
        units = weights.abs().amax((1, 2, 3)) / 127
        whole = (weights / units[:, None, None, None]).round().to(torch.int8).permute(2, 3, 1, 0)
        outputs, inputs, side, _ = weights.shape
        shape = struct.pack("5B", inputs, outputs, side, self.convolution.stride[0], self.convolution.dilation[0])
        return shape + units.numpy().tobytes() + biases.numpy().tobytes() + whole.numpy().tobytes()


class Finder(nn.Module):
    """Says for each square whether it is on a board, where in a cell it is, and the steps to the next cells."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.ModuleList([Layer(4, 16, 4, 2), Layer(16, 32, 4, 2), Layer(32, 32, 3), Layer(32, 48, 4, 2)])
        self.added = nn.ModuleList([Layer(48, 48, 3, gap=gap).quiet() for gap in (1, 2, 1)])
        self.last = Layer(48, 16)

    def forward(self, planes: Tensor) -> Tensor:
        for layer in self.first:
            planes = layer(planes).relu()
        for layer in self.added:
            planes = (planes + layer(planes)).relu()
        return self.last(planes)

    def losses(self, said: Tensor, answers: Tensor) -> Losses:
        size = answers[:, :2, None, None]
        to_cells = answers[:, 2:].reshape(-1, 3, 3)
        middles = (torch.arange(said.shape[-1]) + 0.5) * STRIDE
        y, x = torch.meshgrid(middles, middles, indexing="ij")
        seen = torch.einsum("bij,jyx->biyx", to_cells, torch.stack([x, y, torch.ones_like(x)]))
        cell = seen[:, :2] / seen[:, 2:]

        def step(along: list[float]) -> Tensor:
            further = functional.pad(cell, (0, 0, 0, 0, 0, 1), value=1.0) + torch.tensor(along)[:, None, None]
            pixel = torch.einsum("bij,bjyx->biyx", to_cells.inverse(), further)
            return pixel[:, :2] / pixel[:, 2:] - torch.stack([x, y])

        right = step([1, 0, 0])
        down = step([0, 1, 0])
        width = (right.norm(dim=1) * down.norm(dim=1)).sqrt()
        inside = torch.minimum(cell, size - cell).amin(1)
        # A board with larger cells is for the next smaller copy of the picture.
        is_on_board = (inside > 0) & (width < 27)
        is_clear = (inside.abs() > 0.15) & ((inside < 0) | (width < 22) | (width > 29))
        on_board = functional.binary_cross_entropy_with_logits(said[:, 0], is_on_board.float(), reduction="none")
        angle = (cell - 0.5) * math.tau
        place = (said[:, 1:5] - torch.cat([angle.cos(), angle.sin()], 1)).square().sum(1)
        steps = torch.cat([right, down], 1) / STRIDE - torch.tensor([2.0, 0, 0, 2])[:, None, None]
        steps = (said[:, 5:9] - steps).abs().sum(1) * STRIDE / width
        return {
            "on board": 2 * on_board[is_clear].mean(),
            "place": mean(place[is_on_board]),
            "steps": mean(steps[is_on_board]),
        }


class Comparison(nn.Module):
    """Each cell looks at its neighbours, and then at the cells that are most like it."""

    def __init__(self) -> None:
        super().__init__()
        self.near = Layer(64, 32, 3)
        self.from_near = Layer(32, 64).quiet()
        self.asked = Layer(64, 192)
        self.from_far = Layer(64, 64).quiet()
        self.wide = Layer(64, 96)
        self.from_wide = Layer(96, 64).quiet()

    def forward(self, planes: Tensor) -> Tensor:
        planes = planes + self.from_near(self.near(planes).relu())
        batch, depth, rows, columns = planes.shape
        parts = self.asked(planes).permute(0, 2, 3, 1).reshape(batch, rows * columns, 3, HEADS, -1)
        asks, offers, tells = parts.permute(2, 0, 3, 1, 4)
        heard = (asks / math.sqrt(depth / HEADS) @ offers.transpose(2, 3)).softmax(3) @ tells
        planes = planes + self.from_far(heard.transpose(1, 2).reshape(batch, rows, columns, depth).permute(0, 3, 1, 2))
        return planes + self.from_wide(self.wide(planes).relu())


class Cells(nn.Module):
    """Says for each cell whether it is off the board, empty or a disc, how far off its middle is, and how it looks."""

    def __init__(self) -> None:
        super().__init__()
        shapes = [(4, 16, 4, 2), (16, 32, 4, 2), (32, 32, 3, 1), (32, 48, 2, 2), (48, 64, 2, 2)]
        self.first = nn.ModuleList([Layer(*shape) for shape in shapes])
        self.comparisons = nn.Sequential(Comparison(), Comparison(), Comparison())
        self.last = Layer(64, 16)

    def forward(self, planes: Tensor) -> Tensor:
        for layer in self.first:
            planes = layer(planes).relu()
        return self.last(self.comparisons(planes))

    def losses(self, said: Tensor, answers: Tensor) -> Losses:
        said = said.flatten(2).transpose(1, 2)
        answers = answers.reshape(len(said), -1, 3)
        kind = answers[..., 0].long()
        scores = 3 * said[..., :3]
        is_disc = kind >= 2
        is_on_board = kind >= 1
        looks = said[..., 5:13]
        lengths = looks.square().sum(2)
        apart = lengths[:, None] + lengths[:, :, None] - 2 * looks @ looks.transpose(1, 2)
        differs = (kind[:, None] != kind[:, :, None]).float()
        colour = functional.binary_cross_entropy_with_logits(apart - APART, differs, reduction="none")
        # By the disc, so that a full board's many pairs do not drown those of a game that has just begun.
        colour = (colour * is_disc[:, None]).sum(2) / is_disc.sum(1, keepdim=True).clamp(min=1)
        return {
            "kind": 2 * functional.cross_entropy(scores.flatten(0, 1), kind.clamp(max=2).flatten()),
            "filled": functional.cross_entropy(scores[is_on_board][:, 1:], is_disc[is_on_board].long()),
            "colour": mean(colour[is_disc]),
            "middle": mean((said[..., 3:5] / 4 - answers[..., 1:]).abs()[is_on_board]),
        }


def mean(values: Tensor) -> Tensor:
    return values.sum() / max(values.numel(), 1)


class Examples:
    """Those of one size make a batch."""

    def __init__(self, program: str, network: str, seed: int) -> None:
        self.maker = subprocess.Popen([program, "scenes", network, "--seed", str(seed)], stdout=subprocess.PIPE)
        self.by_size: defaultdict[tuple[int, int], deque[Example]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        for _ in range(100 * BATCH):
            self.read()

    def read(self) -> deque[Example]:
        stream = self.maker.stdout
        assert stream
        width, height, count = (int(number) for number in np.frombuffer(stream.read(12), np.float32))
        answers = np.frombuffer(stream.read(4 * count), np.float32)
        pixels = np.frombuffer(stream.read(4 * width * height), np.uint8).reshape(height, width, 4)
        self.by_size[width, height].append((pixels, answers))
        return self.by_size[width, height]

    def batch(self) -> tuple[Tensor, Tensor]:
        pools = [self.read() for _ in range(FRESH)]
        chosen = random.choices(pools[0], k=BATCH)
        planes = torch.from_numpy(np.stack([pixels for pixels, _ in chosen])).to(torch.bfloat16) @ AROUND_GREY
        return planes.permute(0, 3, 1, 2), torch.from_numpy(np.stack([answers for _, answers in chosen]))


def train(options: argparse.Namespace) -> None:
    network = {"finder": Finder, "cells": Cells}[options.network]().to(memory_format=torch.channels_last)
    weights = [part for part in network.parameters() if part.dim() > 1]
    others = [part for part in network.parameters() if part.dim() == 1]
    optimiser = torch.optim.AdamW([{"params": weights, "weight_decay": 0.03}, {"params": others, "weight_decay": 0}])
    checkpoint = options.work / f"{options.network}.pt"
    done = 0
    if checkpoint.exists():
        state, optimiser_state, done = torch.load(checkpoint)
        network.load_state_dict(state)
        optimiser.load_state_dict(optimiser_state)
    # The tests' scenes have seeds below 2**32.
    examples = Examples(options.program, options.network, (done + 1) << 32)
    sums: defaultdict[str, float] = defaultdict(float)
    started = time.time()
    for step in range(done + 1, options.steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = 0.004 * min(step / 200, 1, 0.01 + 2 * (1 - step / options.steps))
        planes, answers = examples.batch()
        with torch.autocast("cpu", torch.bfloat16):
            said = network(planes)
        losses = network.losses(said.float(), answers)
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        for name, loss in losses.items():
            sums[name] += loss.item() / 500
        if step % 500 == 0:
            means = [f"{name} {sums.pop(name):.4f}" for name in losses]
            print(step, f"{time.time() - started:.0f} s", *means, flush=True)
            torch.save((network.state_dict(), optimiser.state_dict(), step), checkpoint)
            layers = [part.to_bytes() for part in network.modules() if isinstance(part, Layer)]
            (options.to / f"{options.network}.net").write_bytes(b"".join(layers))
    examples.maker.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", choices=["finder", "cells"])
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--program", default="target/release/fourfall")
    parser.add_argument("--work", type=Path, default=Path("target"), help="where its progress is kept")
    parser.add_argument("--to", type=Path, default=Path("src/picture"), help="where the network is written")
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random.seed(0)
    train(parser.parse_args())


if __name__ == "__main__":
    main()
