"""Recording a solo game, playing it back, and its bytes. These are rules too."""
