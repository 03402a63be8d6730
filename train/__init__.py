"""Trains the network by self-play, and decides whether the result may ship. See train/run."""
