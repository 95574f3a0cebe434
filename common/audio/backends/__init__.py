"""The audio back ends: one for each system's way of playing music or effects."""
