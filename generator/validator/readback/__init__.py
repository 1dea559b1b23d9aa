"""Reading a kit's files back, and holding what is on their pages against the tables."""

from playpress.validator.readback.kit import check_kit
from playpress.validator.readback.paper import check_pdf

__all__ = ["check_kit", "check_pdf"]
