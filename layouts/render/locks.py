"""Locks for the two libraries whose state is shared by a whole process.

A thread that needs both takes `PDFIUM` first.
"""

import threading

PDFIUM = threading.RLock()
"""Held for every call into PDFium, which may crash if two threads are in it at once.

Close each of its objects while this is held, or the garbage collector will, from any thread.
"""
REPORTLAB = threading.RLock()
"""Held while a PDF is written, since reportlab's settings and its list of fonts are global."""
