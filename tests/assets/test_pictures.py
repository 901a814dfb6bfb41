import io
import random

import pytest
from PIL import Image

from hellfire_print.assets.pictures import check_picture, prepare_picture

ORIENTATION, CAMERA = 0x0112, 0x0110


def prepared(path, aspect=None, mono=False):
    picture = prepare_picture(path, aspect=aspect, mono=mono)
    image = Image.open(io.BytesIO(picture.data))
    assert image.size == (picture.width, picture.height)
    return image


def saved(path, image, **options):
    image.save(path, **options)
    return path


@pytest.mark.parametrize(
    ("orientation", "size", "dark_corner"),
    [
        (1, (80, 40), (0, 0)),
        (2, (80, 40), (79, 0)),
        (3, (80, 40), (79, 39)),
        (6, (40, 80), (39, 0)),
        (8, (40, 80), (0, 79)),
    ],
)
def test_a_photo_is_turned_upright_and_loses_its_metadata(tmp_path, orientation, size, dark_corner):
    photo, exif = Image.new("RGB", (80, 40), "white"), Image.Exif()
    photo.paste("black", (0, 0, 16, 16))
    exif.update({ORIENTATION: orientation, CAMERA: "Phone"})
    image = prepared(saved(tmp_path / "a.jpg", photo, exif=exif))
    assert image.size == size
    assert image.convert("L").getpixel(dark_corner) < 30
    assert dict(image.getexif()) == {}


@pytest.mark.parametrize("mono", [False, True])
def test_a_phone_photo_comes_to_under_200_kb(tmp_path, mono):
    grain = Image.frombytes("RGB", (504, 672), random.Random(1).randbytes(504 * 672 * 3))
    path = saved(tmp_path / "a.jpg", grain.resize((3024, 4032), Image.Resampling.NEAREST))
    picture = prepare_picture(path, aspect=0.8, mono=mono)
    assert path.stat().st_size > 2_000_000
    assert len(picture.data) < 200_000
    assert (picture.width, picture.height) == (600, 750)


def test_a_small_picture_is_cropped_and_not_enlarged(tmp_path):
    assert prepared(saved(tmp_path / "a.png", Image.new("RGB", (200, 50))), 1).size == (50, 50)


@pytest.mark.parametrize(
    ("mode", "colour", "name", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "a.png", 255),
        ("LA", (0, 128), "a.png", 127),
        ("I;16", 0x4000, "a.png", 64),
        ("CMYK", (0, 0, 0, 255), "a.jpg", 0),
    ],
)
def test_any_kind_of_pixel_prints_as_it_looks_on_white(tmp_path, mode, colour, name, grey):
    image = prepared(saved(tmp_path / name, Image.new(mode, (16, 16), colour)))
    assert image.convert("L").getpixel((8, 8)) == pytest.approx(grey, abs=3)


def test_mono_is_black_and_white_alone(tmp_path):
    image = prepared(saved(tmp_path / "a.png", Image.new("RGB", (16, 16), "red")), mono=True)
    assert image.mode == "1"


def test_a_picture_may_have_50_megapixels_and_no_more(tmp_path):
    check_picture(saved(tmp_path / "a.png", Image.new("1", (10_000, 5_000))))
    with pytest.raises(ValueError, match=r"b\.png is over 50 megapixels; save a smaller copy"):
        check_picture(saved(tmp_path / "b.png", Image.new("1", (10_000, 5_001))))


def test_what_is_no_picture_is_refused(tmp_path):
    whole = saved(tmp_path / "whole.png", Image.linear_gradient("L")).read_bytes()
    (tmp_path / "cut.png").write_bytes(whole[: len(whole) // 2])
    saved(tmp_path / "other.png", Image.new("L", (4, 4)), format="GIF")
    faults = {"cut": "is damaged or cut short", "other": "is not a PNG or JPEG", "no": "is missing"}
    for name, fault in faults.items():
        with pytest.raises(ValueError, match=f"{name}.png {fault}"):
            check_picture(tmp_path / f"{name}.png")


def test_a_changed_picture_is_read_again(tmp_path):
    for side in (10, 300):
        path = saved(tmp_path / "a.png", Image.new("L", (side, side)))
        assert prepared(path).size == (side, side)
