"""The data folder, the settings and the user's own packs."""
