"""Elements and a box to a drawing."""
