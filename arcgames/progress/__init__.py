"""What the player's plays have earned: stars, ticks and streaks."""
