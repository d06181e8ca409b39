"""The log of a play, keeping it on disk, and the library of all the player's plays."""
