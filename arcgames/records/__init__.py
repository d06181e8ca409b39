"""What is kept of play: saves, settings, recordings and exports."""
