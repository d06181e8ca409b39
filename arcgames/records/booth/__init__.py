"""What a booth offers, and what it keeps of each day."""
