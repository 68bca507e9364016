"""A library that fc7acf6 built. Never rebuild or edit the archive.

It holds the configs (`inputs/`), the library (`library/`), and what fc7acf6 computed for the calls
of `library_calls.py` (`results.npz`).
"""

import tarfile
from pathlib import Path

ARCHIVE = Path(__file__).parent / "fc7acf6" / "library" / "library.tar.xz"


def unpacked_library(folder):
    with tarfile.open(ARCHIVE) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from 3.11.4
        archive.extractall(folder)
    return folder / "library"
