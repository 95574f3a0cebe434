"""The finder of Lines' stages: it colours a shape into a puzzle, and finds a stage's par."""
