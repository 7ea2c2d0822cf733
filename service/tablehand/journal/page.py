"""A journal as one HTML file that runs nothing and fetches nothing."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from tablehand.journal.plain import one_line, paragraphs
from tablehand_rules.core.story import Block

FEWEST_CHAPTERS_LISTED = 3


def to_page(title: str, subtitle: str, blocks: Iterable[Block]) -> str:
    shown = [block for block in blocks if block.text.strip()]
    story = "\n".join(_block(block, place) for place, block in enumerate(shown))
    body = f"""<header>
<h1 dir="auto">{_phrase(title)}</h1>
<p dir="auto">{_phrase(subtitle)}</p>
{_contents(shown)}
</header>
<main>
{story}
</main>
<footer>Played with Tablehand</footer>"""
    return document(title, body)


def document(title: str, body: str, more_style: str = "") -> str:
    """A whole page in the journal's style, around a body that is already HTML."""
    style = files("tablehand.journal").joinpath("page.css").read_text("utf-8") + more_style
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_phrase(title)}</title>
<style>{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def _contents(blocks: Sequence[Block]) -> str:
    links = [
        f'<li><a href="#at-{place}">{_phrase(block.text)}</a></li>'
        for place, block in enumerate(blocks)
        if block.kind == "chapter"
    ]
    return f'<nav aria-label="Contents"><ol>{"".join(links)}</ol></nav>' if len(links) >= FEWEST_CHAPTERS_LISTED else ""


def _block(block: Block, place: int) -> str:
    if block.kind == "chapter":
        return f'<h2 id="at-{place}" dir="auto">{_phrase(block.text)}</h2>'
    if block.kind == "scene":
        return f'<h3 dir="auto">{_phrase(block.text)}</h3>'
    body = "".join(f'<p dir="auto">{escape(part, quote=False)}</p>' for part in paragraphs(block.text))
    if block.credit:
        return f'<div class="{block.kind} credited">{body}<p class="credit">{_phrase(block.credit)}</p></div>'
    return f'<div class="{block.kind}">{body}</div>'


def _phrase(text: str) -> str:
    return escape(one_line(text), quote=False)
