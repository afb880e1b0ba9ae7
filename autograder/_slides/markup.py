"""Rendering Markdown, code and pictures as HTML that loads nothing and runs nothing."""

from __future__ import annotations

import base64
import math
import mimetypes
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import nh3
from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from looplab._shared.files import Json

_PICTURE_TYPES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_FONT_SIZES = ((34, 54, 6), (30, 61, 8), (27, 68, 10), (25, 74, 13))  # pixels, columns, rows
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    "pre": {"class"},
    "span": {"class"},
    "td": {"colspan", "rowspan", "style"},
    "th": {"colspan", "rowspan", "style"},
    "img": {"src", "alt"},
}


@dataclass(frozen=True)
class Markup:
    """A renderer for one cell. It finds pictures in `folder` and in the cell's `attachments`."""

    folder: Path
    attachments: Json
    warn: Callable[[str], None]

    def render_markdown(self, text: str, mark: Sequence[str] = ()) -> str:
        """Return safe HTML. Lines of code that contain any text in `mark` are highlighted."""

        def render_code_block(_: object, tokens: Any, index: int, *__: object) -> str:
            token = tokens[index]
            return render_listing(token.content, token.info.strip(), mark)

        parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        # Allow every URL here, because _filter_attribute checks them.
        parser.validateLink = lambda url: True  # type: ignore[method-assign]
        parser.add_render_rule("fence", render_code_block)
        parser.add_render_rule("code_block", render_code_block)
        return self.sanitize(parser.render(text))

    def sanitize(self, text: str) -> str:
        """Return the HTML without scripts, and with its pictures embedded."""
        return nh3.clean(
            text,
            attributes=_ATTRIBUTES,
            attribute_filter=self._filter_attribute,
            filter_style_properties={"text-align"},
            url_schemes={"http", "https", "mailto", "data", "attachment"},
            set_tag_attribute_values={"a": {"target": "_blank"}},
        )

    def _filter_attribute(self, tag: str, attribute: str, value: str) -> str | None:
        if attribute == "href":  # a relative link would break when the deck is moved
            return value if value.lower().startswith(("http:", "https:", "mailto:")) else None
        return self._embed_picture(value) if attribute == "src" else value

    def _embed_picture(self, address: str) -> str | None:
        """Return the picture as a data URI. If that is not possible, warn and return None."""
        if address.startswith("data:image/"):
            return address
        try:
            url = urlsplit(address)
            name = unquote(url.path)
            if url.scheme == "attachment":
                found = extract_picture(self.attachments.get(name, {}))
                problem = "is not attached to the cell"
            elif url.scheme or url.netloc:
                found, problem = None, "is on the web. Save it beside the notebook"
            elif (mime := mimetypes.guess_type(name)[0]) in _PICTURE_TYPES:
                return _encode_data_uri(str(mime), (self.folder / name).read_bytes())
            else:
                found, problem = None, "is not SVG, PNG, JPEG, GIF or WebP"
        except (OSError, ValueError) as error:
            found, problem = None, f"cannot be read: {getattr(error, 'strerror', error)}"
        if not found:
            self.warn(f"The picture {address} {problem}.")
        return found


def extract_picture(bundle: Json) -> str | None:
    """Return the picture in a Jupyter MIME bundle as a data URI, or None if it has none."""
    mime = next((mime for mime in _PICTURE_TYPES if mime in bundle), None)
    if mime is None:
        return None
    text = "".join(bundle[mime])
    if text.lstrip().startswith("<"):  # SVG is stored as text, and other types as base64
        return _encode_data_uri(mime, text.encode(errors="replace"))
    return f"data:{mime};base64,{''.join(text.split())}"


def _encode_data_uri(mime: str, data: bytes) -> str:
    return f"data:{mime};base64,{base64.b64encode(data).decode()}"


def render_picture(uri: str, description: str) -> str:
    return f'<p><img src="{escape(uri)}" alt="{escape(description)}"></p>'


def render_listing(text: str, language: str = "", mark: Sequence[str] = ()) -> str:
    """Return code or output as HTML, highlighting the lines that contain any text in `mark`."""
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    lines = text.replace("\r", "").strip("\n").split("\n")
    coloured = highlight("\n".join(lines), lexer, HtmlFormatter(nowrap=True)).split("\n")
    rows = []
    for line, html in zip(lines, coloured, strict=False):
        classes = "line marked" if any(part in line for part in mark) else "line"
        rows.append(f'<span class="{classes}">{html}\n</span>')
    size = _choose_font_size([len(line) for line in lines], may_wrap=isinstance(lexer, TextLexer))
    return f'<pre class="size-{size}">{"".join(rows)}</pre>'


def _choose_font_size(widths: list[int], *, may_wrap: bool) -> int:
    """Return the largest size in deck.css that leaves room for a heading and a line of text."""
    for size, columns, max_rows in _FONT_SIZES:
        rows = sum(math.ceil(width / columns) or 1 for width in widths)
        wraps_well = may_wrap and size <= 27 and max(widths) > _FONT_SIZES[-1][1]
        if rows <= max_rows and (rows == len(widths) or wraps_well):
            return size
    return 22
