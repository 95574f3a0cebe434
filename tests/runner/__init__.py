"""The places where tests run: environments, a display, a sound server, and Windows under Wine."""
