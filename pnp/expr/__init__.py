"""The one expression language, its helpers and exact odds."""
