"""Libraries for tests: one with the real embedding model, and one that cannot have it."""

import io
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from tablehand.library import model_files

_data_dir = cache(TemporaryDirectory)


@cache
def _why_no_model():
    try:
        model_files.on_disk() or model_files.download(lambda *_: None)
    except Exception as error:
        return f"{model_files.MODEL} cannot be downloaded: {type(error).__name__}"
    return None


def with_model():
    """A data folder that tests share, so that each game is embedded once. Skips where the model cannot be had."""
    if reason := _why_no_model():
        pytest.skip(reason)
    return Path(_data_dir().name)


def go_offline(monkeypatch):
    def fail(*_):
        raise OSError("no network")

    monkeypatch.setattr(model_files, "on_disk", lambda: None)
    monkeypatch.setattr(model_files, "download", fail)


def pdf(*pages, password=None, bookmarks=()):
    """A PDF with these texts. An empty one stands for a scanned page, and a line such as "18|Title" gives its size."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    fonts = DictionaryObject(
        {NameObject("/F"): DictionaryObject({NameObject(k): NameObject(v) for k, v in font.items()})}
    )
    for text in pages:
        page = writer.add_blank_page(612, 792)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        sized = (line.rpartition("|") for line in text.splitlines())
        lines = "".join(f"T* /F {size or 10} Tf <{line.encode('cp1252').hex()}> Tj " for size, _, line in sized)
        stream = DecodedStreamObject()
        stream.set_data(f"BT /F 10 Tf 20 TL 40 750 Td {lines}ET".encode())
        page.replace_contents(stream)
    for title, page_number in bookmarks:
        writer.add_outline_item(title=title, page_number=page_number - 1)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(out := io.BytesIO())
    return out.getvalue()
