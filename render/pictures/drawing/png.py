"""Writing a picture on the palette as a PNG.

Pillow cannot be given another compressor, and ISA-L is four times as fast as its own for files of
the same size. With Pillow's, compressing takes longer than all the drawing.
"""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def encode(image: Image.Image) -> bytes:
    if image.mode != "P":
        raise ValueError(f"only a picture on a palette can be saved, not one in {image.mode}")
    # Each row starts with its filter's number. Cropping past the edge adds a 0, which is "none".
    rows = image.crop((-1, 0, *image.size)).tobytes()
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS, _INDEXED_COLOUR)),
        _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", isal_zlib.compress(rows, 1)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
