"""The places where tests run: environments, a display, a sound server, and Windows under Wine."""

# The tests often wait for a window or a sound, so it takes three runs to keep two cores busy.
PARTS = 3
# The variable that tells a run of pytest which part of the tests is its own, counting from 0.
PART = "FOXLINES_PART"
# The variable that is set on a display made for the tests, whose monitors they may rearrange.
OWN_DISPLAY = "FOXLINES_OWN_DISPLAY"
