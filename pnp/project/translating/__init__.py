"""A translator's work: the PO file, and the spreadsheet that goes out and comes back."""
