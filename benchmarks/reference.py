"""The reference save, which speed targets are ratios of, so that they hold on any machine."""

import io
import time
from pathlib import Path
from statistics import median

from PIL import Image

REFERENCE = Path(__file__).with_name("reference.png")


def reference_save(repeats: int = 7) -> float:
    """The median CPU seconds to save a 1200 × 960 board, in RGB, as a default PNG."""
    with Image.open(REFERENCE) as file:
        picture = file.convert("RGBA").convert("RGB")
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        picture.save(io.BytesIO(), "PNG")
        seconds.append(time.process_time() - start)
    return median(seconds)
