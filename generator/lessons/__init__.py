"""Sets a class's worksheets, and draws the other handouts of a lesson."""
