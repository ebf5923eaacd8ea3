"""Unpacking a workbook's archive within a limit, whatever it says of its own size."""

import io
import zipfile

from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError

MOST_UNPACKED_BYTES = 5_000_000  # 500 cards take a twentieth of it
_MOST_TAGS = 150_000  # each costs openpyxl up to a kilobyte; 500 cards take a fifth of them
_MOST_PARTS = 1000
_MOST_READINGS = 6
_TOO_LARGE = Phrase("unpacks-too-large")
_FOR_OPENPYXL = {
    # Strict Open XML is the usual kind under other names.
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
    b"_x005F_": b"_x005f_",  # it undoes this one escape, in capitals, and leaves the rest to us
}


class _Metered(io.BytesIO):
    """A workbook can name one part as any number of sheets, and have it parsed for each."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._allowance = _MOST_READINGS * len(data) + 1_000_000

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._allowance -= len(data)
        if self._allowance < 0:
            raise CardFileError(_TOO_LARGE)
        return data


def unpacked(data: bytes) -> io.BytesIO:
    """The same archive without compression. A plain `read` would inflate past the stated size."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(plain, "w") as copy:
        parts = source.infolist()
        if len(parts) > _MOST_PARTS or sum(p.file_size for p in parts) > MOST_UNPACKED_BYTES:
            raise CardFileError(_TOO_LARGE)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("no spreadsheet compresses in this way")
            with source.open(part) as packed:
                content = packed.read(part.file_size)
            for old, new in _FOR_OPENPYXL.items():
                content = content.replace(old, new)
            copy.writestr(part.filename, content)
    if plain.getvalue().count(b"<") > _MOST_TAGS:
        raise CardFileError(_TOO_LARGE)
    return _Metered(plain.getvalue())
