"""Runs the stages, and does all the writing."""
