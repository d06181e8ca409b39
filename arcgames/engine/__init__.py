"""What all games share: actions, frames, levels, play and score."""
