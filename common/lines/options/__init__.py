"""The dialogs that change how Lines looks and is steered."""
