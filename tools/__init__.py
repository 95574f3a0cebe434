"""Tools for developers. Run each from the project folder: python -m tools.NAME."""
