"""The templates, styles and script of the report and the preview."""
