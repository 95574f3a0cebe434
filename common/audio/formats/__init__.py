"""Recognising, checking and converting sound files."""
