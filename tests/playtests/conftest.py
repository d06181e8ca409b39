import pytest

LISTING = "# Mine\nformat: 1\ntitle: Mine\nlevels:\n  - a.yaml  # gentle\n  - b.yaml\n"


@pytest.fixture
def pack(tmp_path, level_file):
    """Levels a and b, which take 3 and 4 steps to the right."""
    folder = tmp_path / "pack"
    folder.mkdir()
    for name, x in (("a", b"42"), ("b", b"45")):
        (folder / f"{name}.yaml").write_bytes(level_file.read_bytes().replace(b"42", x))
    (folder / "pack.yaml").write_bytes(LISTING.encode())
    return folder
