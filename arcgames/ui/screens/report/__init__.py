"""The playtest report: its tables, one level in detail, and the plays behind a figure."""
