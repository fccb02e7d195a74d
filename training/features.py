"""The frozen vision encoder's view of a screenshot, and a cache of it."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import Tensor

from actsmith.fingerprint import fingerprint
from training.grid import Grid


@dataclass(frozen=True)
class Features:
    grid: Grid
    tiles: Tensor
    """[tiles, patches of a tile, width]"""

    @property
    def patches(self) -> Tensor:
        """[patches, width], in the grid's order."""
        grid = self.grid
        blocks = self.tiles.view(grid.rows, grid.columns, grid.side, grid.side, -1)
        return blocks.transpose(1, 2).reshape(grid.down * grid.across, -1)


class FeatureCache:
    """On disk, so that memory does not grow with the data. It serves one encoder in one run."""

    def __init__(self, folder: Path, encode: Callable[[Path], Features]) -> None:
        self._folder = folder
        self._encode = encode
        folder.mkdir(parents=True, exist_ok=True)

    def get(self, image: Path) -> Features:
        path = self._folder / f"{fingerprint(str(image))}.pt"
        if path.exists():
            saved = torch.load(path, weights_only=True)
            return Features(Grid(**saved["grid"]), saved["tiles"])
        features = self._encode(image)
        torch.save({"grid": asdict(features.grid), "tiles": features.tiles}, path)
        return features
