"""Replays: recording a solo game, its file format, and watching it."""
