"""Trials that kill saves, damage files and go past the limits. The tests run short forms."""
