"""Fox Hunt: its rules and its window. Each subpackage is one feature."""
