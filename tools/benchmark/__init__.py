"""Measures the real windows. Run it on a quiet Linux machine."""
