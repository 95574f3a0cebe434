"""How a dialog is built, and the dialogs that both games have."""
