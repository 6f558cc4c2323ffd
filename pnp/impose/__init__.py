"""Drawings onto pages: pure geometry."""
