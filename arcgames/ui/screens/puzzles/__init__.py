"""The Daily and Endless."""
