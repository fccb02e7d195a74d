"""A head that points: each state attends over the vision patches, then refines within one."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from actsmith.records.samples import Point
from training.features import Features
from training.grid import Grid, Spot
from training.head import Answer, Head

_WIDTH = 256
_WAVES = 12
_PLACE = 4 * _WAVES


class PointerHead(Head):
    """A chosen point is the next token, whose state says whether to stop, or else where next."""

    def __init__(self, width: int, patch_width: int, max_points: int) -> None:
        super().__init__()
        self.max_points = max_points
        self.query = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, _WIDTH))
        self.look = nn.Sequential(nn.LayerNorm(patch_width), _mlp(patch_width, _WIDTH))
        self.place = nn.Linear(_PLACE, _WIDTH)
        self.offset = _mlp(2 * _WIDTH, 2)
        self.stop = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 1))
        self.token = nn.Linear(_WIDTH + _PLACE, width)

    def embed(self, features: Features, answer: Answer) -> Tensor:
        grid, patches = features.grid, features.patches
        seen = self.look(patches[[grid.spot(point).patch for point in answer]].float())
        shares = seen.new_tensor([(x / grid.width, y / grid.height) for x, y in answer])
        return self.token(torch.cat([seen, _waves(shares)], -1))

    def losses(
        self, features: Features, states: Sequence[Tensor], answers: Sequence[Answer]
    ) -> Tensor:
        keys = self._keys(features)
        spots = [features.grid.spot(point) for answer in answers for point in answer]
        patches = torch.tensor([spot.patch for spot in spots], device=keys.device)
        offsets = keys.new_tensor([spot.offset for spot in spots])
        is_last = keys.new_tensor([k == len(a) - 1 for a in answers for k in range(len(a))])
        queries = self.query(torch.cat([own[:-1] for own in states]))
        stops = self.stop(torch.cat([own[1:] for own in states]))[:, 0]
        by_point = (
            functional.cross_entropy(_attention(queries, keys), patches, reduction="none")
            + (self._offsets(queries, keys[patches]) - offsets).abs().sum(-1)
            + functional.binary_cross_entropy_with_logits(stops, is_last, reduction="none")
        )
        # A mean, so that a lasso of thirty points does not outweigh thirty clicks.
        return torch.stack([own.mean() for own in by_point.split([len(a) for a in answers])])

    def decode(
        self, features: Features, states: Tensor, advance: Callable[[Tensor], Tensor]
    ) -> list[list[Point]]:
        keys = self._keys(features)
        answers: list[list[Point]] = [[] for _ in states]
        unfinished = list(range(len(answers)))
        for _ in range(self.max_points):
            points = self._choose(features.grid, self.query(states), keys)
            for row in unfinished:
                answers[row].append(points[row])
            states = advance(self.embed(features, points))
            stops = self.stop(states)[:, 0].tolist()
            unfinished = [row for row in unfinished if stops[row] < 0]
            if not unfinished:
                break
        return answers

    def _choose(self, grid: Grid, queries: Tensor, keys: Tensor) -> list[Point]:
        patches = _attention(queries, keys).argmax(-1)
        offsets = self._offsets(queries, keys[patches])
        chosen = zip(patches.tolist(), offsets.tolist(), strict=True)
        return [grid.point(Spot(patch, (x, y))) for patch, (x, y) in chosen]

    def _keys(self, features: Features) -> Tensor:
        """A tile's encoder does not know where the tile lies, so each key is told its place."""
        grid, patches = features.grid, features.patches.float()
        xs, ys = ((torch.arange(count) + 0.5) / count for count in (grid.across, grid.down))
        centres = torch.cartesian_prod(ys, xs).flip(-1).to(patches.device)
        return self.look(patches) + self.place(_waves(centres))

    def _offsets(self, queries: Tensor, keys: Tensor) -> Tensor:
        return self.offset(torch.cat([queries, keys], -1)).sigmoid()


def _mlp(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, outputs))


def _attention(queries: Tensor, keys: Tensor) -> Tensor:
    return queries @ keys.T / math.sqrt(_WIDTH)


def _waves(shares: Tensor) -> Tensor:
    """Fourier features of [points, 2] places from 0 to 1."""
    rates = math.pi * torch.logspace(0, 5, _WAVES, base=2, device=shares.device)
    angles = (shares[..., None] * rates).flatten(1)
    return torch.cat([angles.sin(), angles.cos()], -1)
