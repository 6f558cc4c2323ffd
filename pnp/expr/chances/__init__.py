"""Exact chances for dice and cards, counted in whole numbers of equally likely ways."""
