"""Sprite art, rule guides and starter levels."""
