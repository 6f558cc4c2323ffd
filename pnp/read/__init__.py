"""Files to plain values that keep their file and line."""
