"""Maps as data: grids, their cells, and networks of places and routes."""
