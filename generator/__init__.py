"""Turn content tables into a print-ready board game, and prove that the printed game plays."""
