"""What the games say: English in the source, other languages in gettext catalogues."""
