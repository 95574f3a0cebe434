"""Stages: fixed fields to clear in as few moves as possible."""
