"""The window that both games have: its display, its menus, its timers and its endings."""
