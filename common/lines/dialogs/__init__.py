"""The dialogs that open inside the screen of Lines, each loaded when it first opens."""
