"""The daily games with their calendar, and challenges."""
