"""Rendering one cell for a slide: all of it, or the parts that its slide metadata asks for."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass

from autograder._notebooks.cells import strip_ansi
from autograder._slides.markup import Markup, extract_picture, render_listing, render_picture
from autograder._slides.metadata import SlideSpec
from looplab._shared.files import Json
from looplab.errors import LooplabError

_PLACEHOLDER = re.compile(r"^ *\{\{ *(\w+)([^{}\n]*)\}\} *$", re.MULTILINE)
_TABLE = re.compile(r"(?:^\|.*\n?){2,}", re.MULTILINE)
_FIGURE = re.compile(r"!\[[^\]]*\]\([^)]+\)|<img\b[^>]*>")
_MAX_OUTPUT_LINES = 20  # unless the slide chooses its lines; more would be too small to read
_RUN_FIX = "Run the notebook and save it, or remove that line from the slide."
_REMOVE_FIX = "Remove that line from the slide."


@dataclass(frozen=True)
class Cell:
    """A notebook cell, with what is needed to render it. `language` is for colouring its code."""

    cell: Json
    markup: Markup
    language: str

    def render_whole(self) -> str:
        """Return the cell as HTML, leaving out any part that is hidden in the notebook."""
        kind, source = self.cell["cell_type"], self.cell["source"]
        if kind != "code":
            return self.markup.render_markdown(source) if kind == "markdown" else ""
        collapsed = self.cell["metadata"].get("jupyter", {})
        tags = {str(tag).replace("_", "-") for tag in self.cell["metadata"].get("tags", [])}
        parts = []
        is_input_hidden = collapsed.get("source_hidden") or tags & _list_hiding_tags("input")
        if source.strip() and not is_input_hidden:
            parts.append(render_listing(source, self.language))
        if not (collapsed.get("outputs_hidden") or tags & _list_hiding_tags("output")):
            parts += map(self._render_output, self.cell.get("outputs", []))
        return "".join(parts)

    def render_spec(self, spec: SlideSpec) -> list[str]:
        """Return the slide's HTML, in the pieces that appear one after another."""
        pieces = [""]
        prose, *rest = _PLACEHOLDER.split("\n".join(spec.text))
        pieces[-1] += self.markup.render_markdown(prose, spec.mark)
        for name, lines, prose in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if name == "pause":
                pieces.append("")
            else:
                pieces[-1] += self._render_placeholder(name, lines.strip(), spec.mark)
            pieces[-1] += self.markup.render_markdown(prose, spec.mark)
        if spec.mark and 'class="line marked"' not in "".join(pieces):
            self.markup.warn(f"No line on the slide contains {spec.mark[0]!r}, so none is marked.")
        return pieces

    def _render_placeholder(self, name: str, lines: str, mark: list[str]) -> str:
        """Return the HTML for one placeholder, such as {{output 1-3}}."""
        source, outputs = self.cell["source"], self.cell.get("outputs", [])
        if name == "code":
            return render_listing(_select_lines(source, lines), self.language, mark)
        if name == "output":
            text = "".join(_get_output_text(output).removesuffix("\n") + "\n" for output in outputs)
            if not text:
                raise LooplabError("{{output}} finds no saved output in the cell.", _RUN_FIX)
            return render_listing(_select_lines(text, lines), mark=mark)
        if name == "picture":
            found = [html for html in map(self._render_output, outputs) if "<img" in html]
            if self.cell["cell_type"] == "markdown":
                found = list(map(self.markup.render_markdown, _FIGURE.findall(source)))
        elif name == "table":
            found = list(map(self.markup.render_markdown, _TABLE.findall(source)))
        else:
            raise LooplabError(
                f"A slide cannot ask for {{{{{name}}}}}.",
                "It can ask for code, output, picture, table or pause.",
            )
        if not found:
            fix = _RUN_FIX if self.cell["cell_type"] == "code" else _REMOVE_FIX
            raise LooplabError(f"{{{{{name}}}}} finds no {name} in the cell.", fix)
        return "".join(found[index] for index in _parse_ranges(lines or "1", len(found)))

    def _render_output(self, output: Json) -> str:
        data = output.get("data", {})
        if uri := extract_picture(data):
            return render_picture(uri, _get_output_text(output))
        if "text/markdown" in data:
            return self.markup.render_markdown("".join(data["text/markdown"]))
        html = self.markup.sanitize("".join(data.get("text/html", ""))).strip()
        if re.search(r"<img|>[^<]*[^<\s]|^[^<]", html):  # otherwise it was only a script
            return f"<p>{html}</p>" if html.startswith("<img") else html
        lines = _get_output_text(output).rstrip().split("\n")
        if (more := len(lines) - _MAX_OUTPUT_LINES) > 1:
            lines[_MAX_OUTPUT_LINES:] = [f"… and {more:,} more lines"]
        return render_listing("\n".join(lines)) if any(lines) else ""


def _list_hiding_tags(part: str) -> set[str]:
    """Return the tags that make Jupyter's publishing tools leave out the input or the output."""
    return {f"remove-{part}", f"hide-{part}", "remove-cell"}


def _get_output_text(output: Json) -> str:
    if output["output_type"] == "error":
        return strip_ansi(f"{output['ename']}: {output['evalue']}")
    return strip_ansi(output.get("text") or output.get("data", {}).get("text/plain", ""))


def _select_lines(text: str, ranges: str) -> str:
    lines = text.removesuffix("\n").split("\n")
    indexes = _parse_ranges(ranges, len(lines))
    return textwrap.dedent("\n".join(lines[index] for index in indexes))


def _parse_ranges(ranges: str, count: int) -> list[int]:
    """Return the indexes that a text such as "2-4, 7" names, or all of them if it is empty."""
    indexes: list[int] = []
    for part in (ranges or f"1-{count}").split(","):
        span = re.fullmatch(r" *(\d{1,9})(?: *[-–] *(\d{1,9}))? *", part)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= count:
            raise LooplabError(
                f"The slide asks for {ranges!r}, and the cell has 1 to {count}.",
                "Give numbers in that range, as in {{output 1-3, 5}}.",
            )
        indexes += range(int(span[1]) - 1, int(span[2] or span[1]))
    return indexes
