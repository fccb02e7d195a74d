import base64
import io
import json

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps
from pycocotools import mask as coco

from actsmith.errors import ActsmithError
from actsmith.screens.image.inputs import sam, segments
from actsmith.screens.image.inputs.cutouts import gather_cutouts
from actsmith.screens.image.inputs.photos import gather_photos
from actsmith.screens.image.inputs.segments import Segment
from actsmith.screens.rows import Rows
from actsmith.screens.spec import SynthSpec
from tests.llm.scripted import MODEL, scripted

WIDTH, HEIGHT = 300, 200
RED, BLUE = (30, 20, 110, 90), (190, 110, 270, 180)


def photo(path, orientation=1):
    image = Image.new("RGB", (WIDTH, HEIGHT), "#e0e0e0")
    for box, colour in ((RED, "red"), (BLUE, "blue")):
        ImageDraw.Draw(image).rectangle(box, colour)
    exif = Image.Exif()
    exif[274] = orientation
    path.parent.mkdir(exist_ok=True)
    image.save(path, exif=exif, quality=95)
    return path


def polygon(box):
    left, top, right, bottom = box
    return [[left, top, right, top, right, bottom, left, bottom]]


def packed(mask):
    code = coco.encode(np.asfortranarray(mask.astype(np.uint8)))
    return {"size": code["size"], "counts": code["counts"].decode()}


def mask_of(box):
    mask = np.zeros((HEIGHT, WIDTH), bool)
    mask[box[1] : box[3], box[0] : box[2]] = True
    return mask


def unpacked(mask):
    changes = np.flatnonzero(np.diff(mask.ravel("F"))) + 1
    return {"size": list(mask.shape), "counts": np.diff([0, *changes, mask.size]).tolist()}


def annotate(folder, marks, files=("a.jpg",), size=(WIDTH, HEIGHT), encoding="utf-8"):
    names = sorted({mark[0] for mark in marks})
    document = {
        "images": [
            {"id": n, "file_name": file, "width": size[0], "height": size[1]}
            for n, file in enumerate(files)
        ],
        "categories": [{"id": n, "name": name} for n, name in enumerate(names)],
        "annotations": [
            {"image_id": n, "category_id": names.index(name), "segmentation": shape}
            | {"iscrowd": len(crowd)}
            for n in range(len(files))
            for name, shape, *crowd in marks
        ],
    }
    (folder / "instances.json").write_text(json.dumps(document), encoding=encoding)


def gathered(store, folder, **settings):
    return gather_photos(SynthSpec(name="image", photos=[str(folder)], **settings), store)


def found(store, folder, **settings):
    return segments.load(store, gathered(store, folder, **settings).items[0].data["segments"])


def is_red(path, segment):
    upright = ImageOps.exif_transpose(Image.open(path))
    x, y = segment.shape.centroid.coords[0]
    red, _, blue = upright.getpixel((int(x * upright.width), int(y * upright.height)))
    return red > 200 and blue < 60


@pytest.mark.parametrize("orientation", range(1, 9))
def test_masks_turn_with_their_photo(store, tmp_path, orientation):
    path = photo(tmp_path / "in/a.jpg", orientation)
    annotate(path.parent, [("crate", polygon(RED))])
    assert is_red(path, *found(store, path.parent))


def test_masks_drawn_on_the_upright_photo_are_not_turned_again(store, tmp_path):
    path = photo(tmp_path / "in/a.jpg", 6)
    upright = np.rot90(mask_of(RED), -1)
    annotate(path.parent, [("crate", packed(upright))], size=(HEIGHT, WIDTH))
    assert is_red(path, *found(store, path.parent))


@pytest.mark.parametrize("shape", [polygon(RED), packed(mask_of(RED)), unpacked(mask_of(RED))])
def test_polygons_and_both_run_lengths_give_the_same_region(store, tmp_path, shape):
    folder = photo(tmp_path / "in/A.JPG").parent
    annotate(folder, [("red_crate", shape)], files=["shots\\a.jpg"], encoding="utf-8-sig")
    (segment,) = found(store, folder)
    assert segment.name == "red crate"
    assert np.allclose(np.array(segment.shape.bounds) * ([WIDTH, HEIGHT] * 2), RED, atol=1)


def test_a_name_shared_with_a_crowd_is_not_used(store, tmp_path):
    folder = photo(tmp_path / "in/a.jpg").parent
    crowd = ("person", unpacked(mask_of((0, 150, 90, 200))), "crowd")
    annotate(folder, [("person", polygon(RED)), ("van", polygon(BLUE)), crowd])
    assert sorted(segment.name for segment in found(store, folder)) == ["", "van"]


def test_a_click_on_the_named_object_lands_on_its_pixels(maker_for, store, tmp_path):
    folder = photo(tmp_path / "in/a.jpg", 6).parent
    annotate(folder, [("tomato", polygon(RED)), ("van", polygon(BLUE))])
    maker, rows = maker_for("image", photos=[str(folder)]), Rows(store)
    for index, kind in enumerate(["selection", "lasso", "brush"]):
        maker.add_scene(rows, index, kind)
    clicks = [sample for sample in rows.samples if sample.operation == "click_object"]
    assert len(clicks) == 6 and len({sample.split for sample in rows.samples}) == 1
    for sample in clicks:
        red, _, blue = Image.open(store.path(sample.image)).getpixel(tuple(sample.points[0]))
        assert red - blue > 150 if "tomato" in sample.instruction else blue - red > 150


def test_nameless_masks_are_known_by_their_outline(maker_for, store, tmp_path):
    folder = photo(tmp_path / "in/sa_1.jpg").parent
    image = {"file_name": "sa_1.jpg", "width": WIDTH, "height": HEIGHT}
    boxes = RED, BLUE, (40, 30, 80, 70), (0, 0, WIDTH, HEIGHT)
    marks = [{"segmentation": packed(mask_of(box))} for box in boxes]
    (folder / "sa_1.json").write_text(json.dumps({"image": image, "annotations": marks}))
    assert len(found(store, folder)) == 2
    rows = Rows(store)
    maker_for("image", photos=[str(folder)]).add_scene(rows, 0, "lasso")
    assert rows.samples
    assert all("outline" in s.instruction or "border" in s.instruction for s in rows.samples)


def test_corrupt_photos_are_skipped_by_name(store, tmp_path):
    folder = photo(tmp_path / "in/a.jpg").parent
    (folder / "cut.jpg").write_bytes((folder / "a.jpg").read_bytes()[:900])
    Image.new("RGB", (200, 200)).save(folder / "square.jpg")
    annotate(folder, [("van", polygon(BLUE))], files=["a.jpg", "cut.jpg", "square.jpg"])
    result = gathered(store, folder)
    assert [item.name for item in result.items] == ["a.jpg"]
    assert [skipped.name for skipped in result.skipped] == ["cut.jpg", "square.jpg"]


@pytest.mark.parametrize(
    "shape",
    [
        {"size": [HEIGHT, WIDTH], "counts": [10, 10**8]},
        {"size": [9, 9], "counts": [40, 41]},
        {"size": [HEIGHT, WIDTH], "counts": "not run lengths"},
        [[0, 0, 1e9, 0, 5, 5]],
        [[0, 0, float("nan"), 0, 5, 5]],
        None,
    ],
)
def test_a_source_with_only_bad_masks_is_an_error(store, tmp_path, shape):
    folder = photo(tmp_path / "in/a.jpg").parent
    annotate(folder, [("van", shape)])
    with pytest.raises(ActsmithError, match="leave this source out"):
        gathered(store, folder)


def test_corrupt_annotations_do_not_start_a_segmentation(store, tmp_path):
    folder = photo(tmp_path / "in/a.jpg").parent
    (folder / "instances.json").write_text('{"images": [')
    with pytest.raises(ActsmithError, match=r"instances\.json"):
        gathered(store, folder)


def test_a_bare_photo_is_segmented_once_wherever_it_moves(store, tmp_path, monkeypatch):
    sizes = []

    def segment(self, image):
        sizes.append(image.size)
        return [Segment.of(shapely.box(0.1, 0.1, 0.4, 0.4))]

    monkeypatch.setattr(sam.Segmenter, "segments", segment)
    first = found(store, photo(tmp_path / "in/a.jpg", 6).parent)
    assert found(store, photo(tmp_path / "moved/b.jpg", 6).parent) == first
    assert sizes == [(HEIGHT, WIDTH)]


@pytest.mark.parametrize("choice", [0, 1, 2])
def test_a_caption_is_kept_only_if_it_leads_back_to_its_region(
    store, tmp_path, monkeypatch, choice
):
    path = photo(tmp_path / "in/a.jpg")
    annotate(path.parent, [("", polygon(RED)), ("", polygon(BLUE))])

    def model(request):
        if len(request.images) == 1:
            return {"region": choice}
        alone = Image.open(io.BytesIO(base64.b64decode(request.images[1].partition(",")[2])))
        return {"caption": "A red crate." if alone.getpixel((9, 9))[0] > 200 else "The blue van"}

    with scripted(monkeypatch, model):
        result = gathered(store, path.parent, vision=MODEL)
    named = [s for s in segments.load(store, result.items[0].data["segments"]) if s.name]
    assert len(named) == bool(choice)
    assert all(s.name == ("red crate" if is_red(path, s) else "blue van") for s in named)
    assert [s.reason for s in result.skipped] == ["the caption picks another region"] * (
        2 - len(named)
    )


def cutout(path, fill="teal", text=None):
    path.parent.mkdir(exist_ok=True)
    image = Image.new("RGBA", (120, 120))
    ImageDraw.Draw(image).ellipse((10, 10, 110, 110), fill)
    image.save(path)
    if text is not None:
        path.with_suffix(".txt").write_bytes(text)
    return path.parent


@pytest.mark.parametrize(
    ("file", "text", "name"),
    [
        ("Red_Fox-02.PNG", None, "red fox"),
        ("0001.png", b"\xef\xbb\xbf\r\nAn owl.\r\nde.utf8=Eine Eule.", "owl"),
        ("fly.png", b"A hoverfly resembles a bee.", "fly"),
        ("car.png", b"A VW Beetle.", "VW Beetle"),
        ("pear.png", b"", "pear"),
    ],
)
def test_a_cutout_is_named_by_its_text_or_its_file(store, tmp_path, file, text, name):
    (item,) = gather_cutouts([str(cutout(tmp_path / "in" / file, text=text))], store).items
    assert item.data["name"] == name


def test_unusable_cutouts_are_skipped_and_the_rest_are_used(maker_for, store, tmp_path):
    folder = cutout(tmp_path / "in/plum.png")
    cutout(folder / "IMG_0042.png")
    cutout(folder / "ghost.png", fill=(0, 0, 0, 0))
    Image.new("RGB", (99, 99)).save(folder / "solid.png")
    (folder / "broken.png").write_bytes(b"\x89PNG")
    maker, rows = maker_for("image", cutouts=[str(folder)]), Rows(store)
    skipped = {each.name for each in maker.plan.skipped}
    assert skipped == {"IMG_0042.png", "ghost.png", "solid.png", "broken.png"}
    maker.add_scene(rows, 0, "new_crop")
    assert rows.samples and all("plum" in sample.instruction for sample in rows.samples)
