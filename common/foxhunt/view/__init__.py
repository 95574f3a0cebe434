"""The widgets of Fox Hunt's window. They draw what they are given."""
