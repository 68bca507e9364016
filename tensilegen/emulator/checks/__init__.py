"""The checks that a right answer on one run cannot replace."""
