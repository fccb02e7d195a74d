import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from training.features import Features
from training.grid import Grid

shares = st.floats(0, 1)


@given(st.integers(1, 5001), st.integers(1, 5001), st.integers(1, 16), shares, shares)
def test_a_point_survives_the_round_trip(width, height, tiles, x, y):
    grid = Grid.fit((width, height), tiles, 512, 32)
    spot = grid.spot((x * width, y * height))
    assert grid.columns * grid.rows <= tiles
    assert 0 <= spot.patch < grid.across * grid.down
    assert all(0 <= part <= 1 for part in spot.offset)
    assert grid.point(spot) == pytest.approx((x * width, y * height), abs=1e-6)


@given(st.integers(99, 301), st.integers(99, 301), st.integers(1, 6), st.integers(0, 10_000))
def test_a_label_lands_on_the_patch_that_holds_its_pixels(width, height, most, choice):
    grid = Grid.fit((width, height), most, 32, 4)
    row, column = divmod(choice % (grid.across * grid.down), grid.across)
    x, y = int((column + 0.5) * width / grid.across), int((row + 0.5) * height / grid.down)
    image = Image.new("L", (width, height))
    image.paste(255, (x - 3, y - 3, x + 4, y + 4))
    brightness = [list(tile.convert("L").reduce(8).tobytes()) for tile in grid.tiles(image, 32)]
    patches = Features(grid, torch.tensor(brightness)[..., None]).patches
    assert patches.argmax() == grid.spot((x, y)).patch


def test_tiles_follow_the_shape_of_the_screenshot():
    def shape(size, most):
        grid = Grid.fit(size, most, 512, 32)
        return grid.columns, grid.rows

    assert shape((1920, 1080), 2) == (2, 1)
    assert shape((1200, 1874), 6) == (2, 3)
    assert shape((500, 300), 9) == (1, 1)
