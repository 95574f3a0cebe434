"""The window code that both games share: the display, menus, timers and shutdown."""
