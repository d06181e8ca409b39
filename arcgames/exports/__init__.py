"""Writing plays and packs as files."""
