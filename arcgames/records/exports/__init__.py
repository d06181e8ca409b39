"""Writing plays and solutions as pictures and recordings."""
