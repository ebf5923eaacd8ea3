"""Rebuild the fonts, icons and licences in render/assets from their npm packages.

Needs npm, and `pip install fonttools resvg-py`. The results are committed, so only someone who
changes the assets runs this. The icons are those that render/assets/CREDITS.md lists.
"""

import io
import json
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path

import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent / "render" / "assets"
ICON_SIZE = 512
ICON_GREYS = 16  # plenty for an edge, and half the bytes

VAZIRMATN = "vazirmatn@33.0.3"
NOTO_SANS = "@expo-google-fonts/noto-sans@0.4.2"
GERMANIA = "@fontsource/germania-one@5.3.0"
LALEZAR = "@fontsource/lalezar@5.3.0"
GAME_ICONS = "@iconify-json/game-icons@1.2.4"

COPIED = {
    "fonts/Vazirmatn-Bold.ttf": (VAZIRMATN, "fonts/ttf/Vazirmatn-Bold.ttf"),
    "fonts/Vazirmatn-Medium.ttf": (VAZIRMATN, "fonts/ttf/Vazirmatn-Medium.ttf"),
    "fonts/NotoSans-Bold.ttf": (NOTO_SANS, "700Bold/NotoSans_700Bold.ttf"),
    "licences/Vazirmatn.txt": (VAZIRMATN, "OFL.txt"),
    "licences/NotoSans.txt": (NOTO_SANS, "LICENSE_FONT"),
    "licences/NarTitle.txt": (GERMANIA, "LICENSE"),
    "licences/Lalezar.txt": (LALEZAR, "LICENSE"),
}
# OpenType name records: family, unique id, full name and PostScript name.
TITLE_NAMES = {1: "Nar Title", 3: "NarTitle-Regular", 4: "Nar Title", 6: "NarTitle-Regular"}


class Packages:
    """Files out of npm packages, each package fetched once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._archives: dict[str, Path] = {}

    def read(self, package: str, path: str) -> bytes:
        if package not in self._archives:
            command = ["npm", "pack", "--silent", package]
            name = subprocess.check_output(command, cwd=self._folder, text=True).strip()
            self._archives[package] = self._folder / name
        with tarfile.open(self._archives[package]) as archive:
            member = archive.extractfile(f"package/{path}")
            assert member is not None
            return member.read()


def convert_font(woff: bytes, file_name: str, new_names: dict[int, str]) -> None:
    font = TTFont(io.BytesIO(woff), recalcTimestamp=False)
    font.flavor = None
    for record in font["name"].names:
        if record.nameID in new_names:
            record.string = new_names[record.nameID]
    font.save(ASSETS / "fonts" / file_name)


def rasterise_icon(name: str, body: str) -> None:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, width=ICON_SIZE, height=ICON_SIZE)
    coverage = Image.open(io.BytesIO(bytes(png))).getchannel("A")
    step = 255 // (ICON_GREYS - 1)
    icon = coverage.point(lambda value: round(value / step))
    icon.putpalette([grey * step for grey in range(ICON_GREYS) for _ in "RGB"])
    icon.save(ASSETS / "icons" / f"{name}.png", optimize=True)


def credited_icons() -> list[str]:
    credits = (ASSETS / "CREDITS.md").read_text(encoding="utf-8")
    return re.findall(r"^\| `([a-z-]+)` \|", credits, re.MULTILINE)


def main() -> None:
    for folder in ("fonts", "icons", "licences"):
        (ASSETS / folder).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as downloads:
        packages = Packages(Path(downloads))
        for target, source in COPIED.items():
            (ASSETS / target).write_bytes(packages.read(*source))
        # A converted copy may not carry Germania One's Reserved Font Name.
        germania = packages.read(GERMANIA, "files/germania-one-latin-400-normal.woff")
        convert_font(germania, "NarTitle.ttf", TITLE_NAMES)
        lalezar = packages.read(LALEZAR, "files/lalezar-arabic-400-normal.woff")
        convert_font(lalezar, "Lalezar.ttf", {})
        icons = json.loads(packages.read(GAME_ICONS, "icons.json"))["icons"]
    for name in credited_icons():
        rasterise_icon(name, icons[name]["body"])


if __name__ == "__main__":
    main()
