"""Writing a picture on the palette as a PNG.

Pillow cannot be given another compressor, and ISA-L is four times as fast as its own for files of
the same size. With Pillow's, compressing takes longer than all the drawing.
"""

import struct
from typing import Any

from isal import isal_zlib
from PIL import Image

from render.pictures.drawing.palette import palette_bytes

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


class Scanlines:
    """A picture on the palette that lies in memory as PNG has it, so that saving copies nothing."""

    def __init__(self, size: tuple[int, int], index: int = 0) -> None:
        width, height = size
        # Each row starts with its filter's number, and 0 is "none". Pillow wants the last row to
        # be as long as the others, hence the spare row.
        buffer: Any = memoryview(bytearray(b"\0" + bytes([index]) * width) * (height + 1))
        self._rows = buffer[: (width + 1) * height]
        self.image = Image.frombuffer("P", size, buffer[1:], "raw", "P", width + 1, 1)
        self.image.readonly = False

    def encode(self) -> bytes:
        chunks = (
            _chunk(b"IHDR", struct.pack(">IIBB3x", *self.image.size, _BITS, _INDEXED_COLOUR)),
            _chunk(b"PLTE", palette_bytes()),
            _chunk(b"IDAT", isal_zlib.compress(self._rows, 1)),
            _chunk(b"IEND", b""),
        )
        return _SIGNATURE + b"".join(chunks)


def encode(image: Image.Image) -> bytes:
    """Return the PNG file. Raises `ValueError` for an image that is not on a palette."""
    if image.mode != "P":
        raise ValueError(f"only a picture on a palette can be saved, not one in {image.mode}")
    lines = Scanlines(image.size)
    lines.image.paste(image)
    return lines.encode()


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
