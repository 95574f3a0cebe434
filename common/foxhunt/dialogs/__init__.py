"""Fox Hunt's own dialogs, each loaded when it first opens."""
