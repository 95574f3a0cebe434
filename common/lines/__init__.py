"""Lines. Beside `app`, which wires the window, and `settings`, the modules here are rules."""
