"""A small synthesiser, for systems that have no MIDI instruments."""
