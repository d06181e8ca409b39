"""Choosing a pack or a recording to open."""
