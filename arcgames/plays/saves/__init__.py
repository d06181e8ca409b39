"""Our own plays: the log, keeping it on disk, and the library of them all."""
