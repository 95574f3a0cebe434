"""Translation. English is in the source, and other languages are in gettext catalogues."""
