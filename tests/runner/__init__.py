"""The places where tests run: environments, a display, a sound server, and Windows under Wine."""

# The variable that tells a run of pytest which half of the tests is its own: 0 or 1.
HALF = "FOXLINES_HALF"
