"""Other people's plays: testers, a booth's day, and the report."""
