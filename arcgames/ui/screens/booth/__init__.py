"""A booth: the attract screen, a visitor's turn, its result, the leaderboard, and the pages for staff."""
