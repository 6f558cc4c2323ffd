"""The kit: the pages that a player prints and cuts."""
