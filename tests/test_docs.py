"""The docs' examples run, and their links lead somewhere."""

import re
import shlex
import textwrap
from pathlib import Path

import pytest

import arcgames
from arcgames.cli import main
from arcgames.cli.arguments import parser
from arcgames.games import load_pack

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [page for page in PAGES if "```console" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, block in re.findall(r"```(\w*)\n(.*?)```", page.read_text(encoding="utf-8"), re.S):
        block = textwrap.dedent(block)
        if language == "python":
            exec(block, {})
        elif language == "console":
            for line in re.findall(r"^\$ arcgames (.*)", block, re.M):
                assert main(shlex.split(line, comments=True)) == 0, line
        elif language == "yaml" and "levels:" in block:
            Path("pack.yaml").write_bytes(block.encode())
            Path("second.yaml").write_bytes(Path("first.yaml").read_bytes())
            assert len(load_pack(tmp_path).levels) == 2
        elif language == "yaml":
            Path("example.yaml").write_bytes(block.encode())
            assert [row.errors + row.warnings for row in arcgames.check("example.yaml")] == [[]]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_in_the_text_parse(page):
    text = page.read_text(encoding="utf-8")
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    for line in re.findall(r"`arcgames (\w+ [^`]+)`", text):
        parser().parse_args(shlex.split(line))
