"""The six places: each a backdrop, the parts of a tower, ledges and props."""
