"""Usage: links.py FILE.md... Reports links that lead to no file or heading, and pages that the contents lack."""

import re
import sys
from pathlib import Path

MANUAL = Path("docs").resolve()


def prose(page):
    """Its text, with code blocks reduced to their line breaks."""
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^```.*?^```", lambda block: "\n" * block[0].count("\n"), text, flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def problems(page):
    in_manual = page.resolve().parent == MANUAL
    for number, line in enumerate(prose(page).splitlines(), 1):
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`[^`]*`", "", line)):
            path, _, anchor = link.partition("#")
            target = (page.parent / path if path else page).resolve()
            if not target.exists():
                yield f"{page}:{number}: {link}: no such file"
            elif anchor and anchor not in anchors(target):
                yield f"{page}:{number}: {link}: no such heading"
            elif in_manual and MANUAL not in target.parents:
                yield f"{page}:{number}: {link}: an installed manual has nothing outside docs/"
    if in_manual and page.name != "index.md" and f"]({page.name})" not in prose(MANUAL / "index.md"):
        yield f"{page}: docs/index.md does not link to it"


found = [problem for name in sys.argv[1:] for problem in problems(Path(name))]
sys.exit("\n".join(found) or None)
