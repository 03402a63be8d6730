"""Tries a new network against the shipped one, through the real program."""
