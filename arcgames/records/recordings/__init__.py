"""Reading recordings and saves as steps, and checking them against the rules."""
