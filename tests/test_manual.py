"""The README and docs/ name only pages, commands and settings that exist."""

import re

import pytest
from typer.main import get_command

from ownwords.cli import app
from tests.support.installation import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_every_command_and_option_exists(page):
    for line in re.findall(r"(?:`|^    |bot )ownwords ([^`#\n]+)", page.read_text(), re.MULTILINE):
        command = get_command(app)
        for word in line.split():
            if hasattr(command, "commands") and not word.startswith("-"):
                command = command.commands[word]
        options = {name for each in command.params for name in each.opts + each.secondary_opts}
        assert set(re.findall(r"--[a-z-]+", line)) <= options, line


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.+?\]\(docs/(.+?)\)", PAGES[0].read_text(), re.MULTILINE)
    assert set(listed) >= {page.name for page in PAGES[1:]}


def test_the_table_of_settings_is_those_that_the_code_reads():
    name = r"(?:OWNWORDS|TELEGRAM)_[A-Z_]+|(?:DATABASE|REDIS)_URL"
    sources = (path for top in ("ownwords", "grading") for path in (ROOT / top).rglob("*.py"))
    read = {each for path in sources for each in re.findall(f'"({name})"', path.read_text())}
    table = re.findall(rf"^\| `({name})` \|", (ROOT / "docs/running.md").read_text(), re.MULTILINE)
    assert set(table) == read


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "training/README.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
