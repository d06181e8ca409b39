"""A blind playtest: the welcome, the bare game, a question after each level, and the file to send back."""
