"""The screen of Lines and all that is drawn on it, apart from dialogs."""
