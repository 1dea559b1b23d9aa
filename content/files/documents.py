"""Reads a Word document as the text that could have been typed in its place."""

import html
import io
import re
import zipfile
from dataclasses import replace

from playpress.content.files import limits
from playpress.content.model.findings import GameError, Source, error

STANDING_OUT = re.compile(
    r"(?m)^([ \t]*(?:\(?[a-hA-H][.)]|--)[ \t]+|)"
    r'<(u|span(?= style="[^"]*color:(?!000000|auto|none|white)))\b[^<>]*>([^<>]+)</\2> *$'
)
"""A line that is all highlighted, coloured or underlined, which says as much as bold does."""
SWITCHED_OFF = "//*[local-name()='b' or local-name()='u'][@*='0' or @*='false' or @*='none']"
"""Bold or underlining that is not there, which the reader would take for such."""
AS_TYPED = {
    r"----Image alt text---->[^<]*<|----media/\S+?----": "",
    r"(?m)^\t*--\t": "- ",
    r"<h\d>": "# ",
    r"</?(?!b>|su[pb]>)\w[^<>]*>": "",
    r"</b>( *)<b>|<b>([ ,]*)</b>": r"\1\2",
    r"<b>( *)(.*?)( *)</b>": r"\1**\2**\3",
}
"""Rewrites what is read from a Word document. Bold is kept, since it may mark a right choice."""


def document_text(content: bytes, source: Source) -> str:
    """Give a Word document's paragraphs with their numbering, and its tables' rows with tabs."""
    from docx2python import docx2python

    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        size = sum(part.file_size for part in parts if "/media/" not in part.filename)
        if size <= limits.UNPACKED_BYTES:
            with docx2python(io.BytesIO(content), html=True) as document:
                body = document.docx_reader.file_of_type("officeDocument").root_element
                for unset in body.xpath(SWITCHED_OFF):
                    unset.getparent().remove(unset)
                rows = [row for table in document.body for row in table if row]
    except Exception:  # zip, XML and the reader each fail in their own way
        message, fix = "This document cannot be opened.", "Save it afresh, or as plain text."
        raise GameError(error("file-not-text", source, message, fix=fix)) from None
    if size > limits.UNPACKED_BYTES:
        raise GameError(limits.too_much(source, "This document", limits.UNPACKED_BYTES, "bytes"))
    # A cell's paragraphs stay well apart, since the second may be a remark on a pupil.
    text = "\n".join(
        "\t".join(map("   ".join, row)) if row[1:] else "\n".join(row[0]) for row in rows
    )
    # The reader runs an equation's parts together, so that a half would become 12.
    if body.xpath("//*[local-name()='oMath']/*[local-name()!='r']"):
        message = "This document has a fraction, a power or the like from the equation editor."
        fix = "Type each as text, as in 1/2 or x²."
        row = text.count("\n", 0, text.find("<latex>")) + 1
        raise GameError(error("list-unclear", replace(source, row=row), message, fix=fix))
    text = STANDING_OUT.sub(r"\1<b>\3</b>", text) if "?" in text else text
    for written, typed in AS_TYPED.items():
        text = re.sub(written, typed, text)
    return html.unescape(text)
