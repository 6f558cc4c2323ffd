"""Drawings to PDF/X-1a: CMYK, and no transparency."""
