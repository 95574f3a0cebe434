"""Paths, locks and whole files, with no knowledge of what the files hold."""
