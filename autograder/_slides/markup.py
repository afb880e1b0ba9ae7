"""Markdown, code and pictures as HTML that loads nothing and runs nothing."""

from __future__ import annotations

import base64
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

PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_SIZES = ((34, 54, 6), (30, 61, 8), (27, 68, 10), (25, 74, 13))  # pixels, columns, rows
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
    """Renders for one cell. Pictures are looked for in `folder` and among its `attachments`."""

    folder: Path
    attachments: Json
    warn: Callable[[str], None]

    def markdown(self, text: str, mark: Sequence[str] = ()) -> str:
        def fence(_: object, tokens: Any, index: int, *__: object) -> str:
            token = tokens[index]
            return listing(token.content, token.info.strip(), mark)

        parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        parser.validateLink = lambda url: True  # type: ignore[method-assign]  # see _address
        parser.add_render_rule("fence", fence)
        parser.add_render_rule("code_block", fence)
        return self.html(parser.render(text))

    def html(self, text: str) -> str:
        return nh3.clean(
            text,
            attributes=_ATTRIBUTES,
            attribute_filter=self._address,
            filter_style_properties={"text-align"},
            url_schemes={"http", "https", "mailto", "data", "attachment"},
            set_tag_attribute_values={"a": {"target": "_blank"}},
        )

    def _address(self, tag: str, attribute: str, value: str) -> str | None:
        if attribute == "href":  # a link to a neighbouring file would not survive the deck's move
            return value if value.lower().startswith(("http:", "https:", "mailto:")) else None
        return self._picture(value) if attribute == "src" else value

    def _picture(self, address: str) -> str | None:
        if address.startswith("data:image/"):
            return address
        try:
            url = urlsplit(address)
            name = unquote(url.path)
            if url.scheme == "attachment":
                found, why = data_uri(self.attachments.get(name, {})), "is not attached to the cell"
            elif url.scheme or url.netloc:
                found, why = None, "is on the web. Save it beside the notebook"
            elif (mime := mimetypes.guess_type(name)[0]) in PICTURES:
                return _encoded(str(mime), (self.folder / name).read_bytes())
            else:
                found, why = None, "is not SVG, PNG, JPEG, GIF or WebP"
        except (OSError, ValueError) as error:
            found, why = None, f"cannot be read: {getattr(error, 'strerror', error)}"
        if not found:
            self.warn(f"The picture {address} {why}.")
        return found


def data_uri(bundle: Json) -> str | None:
    """The picture in a Jupyter mime bundle, if it has one."""
    for mime in filter(bundle.__contains__, PICTURES):
        text = "".join(bundle[mime])
        if text.lstrip().startswith("<"):
            return _encoded(mime, text.encode(errors="replace"))
        return f"data:{mime};base64,{''.join(text.split())}"
    return None


def _encoded(mime: str, data: bytes) -> str:
    return f"data:{mime};base64,{base64.b64encode(data).decode()}"


def picture(uri: str, description: str) -> str:
    return f'<p><img src="{escape(uri)}" alt="{escape(description)}"></p>'


def listing(text: str, language: str = "", mark: Sequence[str] = ()) -> str:
    """Code or output, with each line that holds one of `mark` picked out."""
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    lines = text.replace("\r", "").strip("\n").split("\n")
    coloured = highlight("\n".join(lines), lexer, HtmlFormatter(nowrap=True)).split("\n")
    rows = [
        f'<span class="line{" marked" * any(m in line for m in mark)}">{html}\n</span>'
        for line, html in zip(lines, coloured, strict=False)
    ]
    size = _type_size([len(line) for line in lines], may_wrap=isinstance(lexer, TextLexer))
    return f'<pre class="size-{size}">{"".join(rows)}</pre>'


def _type_size(widths: list[int], *, may_wrap: bool) -> int:
    """The largest of deck.css's sizes that leaves room for a heading and a line of text."""
    for size, columns, most_rows in _SIZES:
        rows = sum(-(-width // columns) or 1 for width in widths)
        wraps_well = may_wrap and size <= 27 and max(widths) > _SIZES[-1][1]
        if rows <= most_rows and (rows == len(widths) or wraps_well):
            return size
    return 22
