"""Other programs' files, read as plays and checked against the rules."""
