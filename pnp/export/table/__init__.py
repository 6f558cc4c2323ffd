"""The plan of a set table, which every virtual table shares."""
