"""Blocks flowed into page-sized drawings."""
