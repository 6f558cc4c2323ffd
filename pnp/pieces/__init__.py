"""An item to its faces, back and net; icons; the cache."""
