"""Starting a game: flags, the early checks, the error log, and commands that need no window."""
