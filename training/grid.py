"""A screenshot as the vision encoder sees it: stretched over square tiles, cut into patches."""

from dataclasses import dataclass
from typing import Self

from PIL import Image

from actsmith.records.samples import Point


@dataclass(frozen=True)
class Spot:
    """A place on the grid: a patch, counted row by row over all tiles, and where in it."""

    patch: int
    offset: Point
    """From 0 to 1 across the patch."""


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    """Of the screenshot, in pixels."""
    columns: int
    rows: int
    """Of tiles."""
    side: int
    """Patches along one side of a tile."""

    @classmethod
    def fit(cls, size: tuple[int, int], most_tiles: int, tile_pixels: int, side: int) -> Self:
        """The fewest tiles that shrink the screenshot least along its worse axis."""
        width, height = size

        def merit(shape: tuple[int, int]) -> tuple[float, int]:
            columns, rows = shape
            kept = min(1, columns * tile_pixels / width, rows * tile_pixels / height)
            return kept, -columns * rows

        counts = range(1, most_tiles + 1)
        columns, rows = max(
            ((c, r) for c in counts for r in counts if c * r <= most_tiles), key=merit
        )
        return cls(width, height, columns, rows, side)

    @property
    def across(self) -> int:
        return self.columns * self.side

    @property
    def down(self) -> int:
        return self.rows * self.side

    def spot(self, point: Point) -> Spot:
        """A point off the image moves to its edge."""
        x = min(max(point[0] / self.width, 0), 1) * self.across
        y = min(max(point[1] / self.height, 0), 1) * self.down
        column, row = min(int(x), self.across - 1), min(int(y), self.down - 1)
        return Spot(row * self.across + column, (x - column, y - row))

    def point(self, spot: Spot) -> Point:
        row, column = divmod(spot.patch, self.across)
        return (
            (column + spot.offset[0]) / self.across * self.width,
            (row + spot.offset[1]) / self.down * self.height,
        )

    def tiles(self, image: Image.Image, pixels: int) -> list[Image.Image]:
        """Row by row."""
        size = (self.columns * pixels, self.rows * pixels)
        whole = image.convert("RGB").resize(size, Image.Resampling.LANCZOS)
        return [
            whole.crop((left, top, left + pixels, top + pixels))
            for top in range(0, whole.height, pixels)
            for left in range(0, whole.width, pixels)
        ]
