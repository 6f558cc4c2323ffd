"""A layout file, parsed once, and evaluated for an item into typed elements."""
