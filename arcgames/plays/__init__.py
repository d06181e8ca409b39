"""A play, its runs and its score, and opening any path."""
