"""The text of a PDF."""

from contextlib import closing
from pathlib import Path
from threading import Lock

from conquest.files.disk import check_size, read_bytes
from conquest.model import BadInput, Message, limits

# PDFium is not safe to call from two threads.
_ONE_AT_A_TIME = Lock()


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf" or read_bytes(path, 5) == b"%PDF-"


def pdf_text(path: Path) -> str:
    """Raises `BadInput` if it is too large, locked, damaged or only pictures."""
    import pypdfium2

    most = limits.PDF_MEGABYTES * 1024 * 1024
    too_big = Message("pdf.too_big", file=str(path), size=limits.PDF_MEGABYTES, pages=limits.PDF_PAGES)
    if len(data := read_bytes(path, most + 1)) > most:
        raise BadInput(too_big)
    text = ""
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > limits.PDF_PAGES:
                raise BadInput(too_big)
            for page in document:
                text += page.get_textpage().get_text_range() + "\n"
                check_size(len(text), str(path))
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise BadInput(Message("pdf.locked" if is_locked else "pdf.damaged", file=str(path))) from error
    if not text.strip():
        raise BadInput(Message("pdf.scanned", file=str(path)))
    # PDFium's mark for a hyphen at which a line was broken.
    return text.replace("\ufffe", "-")
