"""Summing up many plays."""
