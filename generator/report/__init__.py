"""Makes report.html, and the pieces of it that the preview shows too."""
