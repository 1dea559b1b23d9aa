"""The two back ends, and pixels made from the first of them."""
