"""Bringing two copies of the records together without losing a result."""
