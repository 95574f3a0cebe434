"""The trail: a course of fixed puzzles on a forest map."""
