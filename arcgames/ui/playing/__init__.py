"""What every screen with a board to play on is made of."""
