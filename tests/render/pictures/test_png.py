import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from render.pictures.drawing.palette import indexed
from render.pictures.drawing.png import encode
from render.pictures.drawing.sheet import Sheet


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (300, 200)])
def test_pillow_reads_back_every_pixel(size):
    image = indexed(Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3)))
    data = encode(image)
    Image.open(io.BytesIO(data)).verify()  # the checksums
    read = Image.open(io.BytesIO(data))
    assert (read.format, read.size) == ("PNG", size)
    assert read.convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_the_same_picture_is_the_same_file_in_any_thread():
    image = Sheet.wooden(rtl=False).image
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(encode, [image] * 12)) == {encode(image)}


def test_a_picture_in_full_colour_is_refused():
    with pytest.raises(ValueError, match="palette"):
        encode(Image.new("RGB", (2, 2)))
