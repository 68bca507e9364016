"""Checks for bugs that a correct result on one run would not reveal."""
