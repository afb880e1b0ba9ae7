"""What one cell puts on a slide: all of itself, or the parts that a wording asks for."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass

from autograder._notebooks.cells import strip_ansi
from autograder._slides.markup import Markup, data_uri, listing, picture
from autograder._slides.metadata import Wording
from looplab._shared.files import Json
from looplab.errors import LooplabError

_REQUEST = re.compile(r"^ *\{\{ *(\w+)([^{}\n]*)\}\} *$", re.MULTILINE)
_TABLE = re.compile(r"(?:^\|.*\n?){2,}", re.MULTILINE)
_FIGURE = re.compile(r"!\[[^\]]*\]\([^)]+\)|<img\b[^>]*>")
_MOST_LINES = 20  # of an output that nobody chose lines from; more could not be read
_RUN_IT = "Run the notebook and save it, or take that line out of the slide."


@dataclass(frozen=True)
class Cell:
    cell: Json
    markup: Markup
    language: str

    def whole(self) -> str:
        """As the notebook shows it, so without what is collapsed there."""
        kind, source = self.cell["cell_type"], self.cell["source"]
        if kind != "code":
            return self.markup.markdown(source) if kind == "markdown" else ""
        folded = self.cell["metadata"].get("jupyter", {})
        tags = {str(tag).replace("_", "-") for tag in self.cell["metadata"].get("tags", [])}
        parts = []
        if source.strip() and not (folded.get("source_hidden") or tags & _without("input")):
            parts.append(listing(source, self.language))
        if not (folded.get("outputs_hidden") or tags & _without("output")):
            parts += map(self._output, self.cell.get("outputs", []))
        return "".join(parts)

    def worded(self, wording: Wording) -> list[str]:
        """The slide's HTML, in the pieces that appear one after another."""
        pieces = [""]
        prose, *rest = _REQUEST.split("\n".join(wording.text))
        pieces[-1] += self.markup.markdown(prose, wording.mark)
        for name, lines, prose in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if name == "pause":
                pieces.append("")
            else:
                pieces[-1] += self._part(name, lines.strip(), wording.mark)
            pieces[-1] += self.markup.markdown(prose, wording.mark)
        if wording.mark and 'class="line marked"' not in "".join(pieces):
            self.markup.warn(f"No line on the slide holds {wording.mark[0]!r}, to be marked.")
        return pieces

    def _part(self, name: str, lines: str, mark: list[str]) -> str:
        source, outputs = self.cell["source"], self.cell.get("outputs", [])
        if name == "code":
            return listing(_cut(source, lines), self.language, mark)
        if name == "output":
            if not (text := "".join(_text(out).removesuffix("\n") + "\n" for out in outputs)):
                raise LooplabError("{{output}} finds no saved output in the cell.", _RUN_IT)
            return listing(_cut(text, lines), mark=mark)
        if name == "picture":
            found = [html for html in map(self._output, outputs) if "<img" in html]
            if self.cell["cell_type"] == "markdown":
                found = list(map(self.markup.markdown, _FIGURE.findall(source)))
        elif name == "table":
            found = list(map(self.markup.markdown, _TABLE.findall(source)))
        else:
            raise LooplabError(
                f"A slide cannot ask for {{{{{name}}}}}.",
                "It can ask for code, output, picture, table or pause.",
            )
        if not found:
            fix = (
                _RUN_IT if self.cell["cell_type"] == "code" else "Take that line out of the slide."
            )
            raise LooplabError(f"{{{{{name}}}}} finds no {name} in the cell.", fix)
        return "".join(found[index] for index in _chosen(lines or "1", len(found)))

    def _output(self, output: Json) -> str:
        data = output.get("data", {})
        if uri := data_uri(data):
            return picture(uri, _text(output))
        if "text/markdown" in data:
            return self.markup.markdown("".join(data["text/markdown"]))
        html = self.markup.html("".join(data.get("text/html", ""))).strip()
        if re.search(r"<img|>[^<]*[^<\s]|^[^<]", html):  # else it was all script
            return f"<p>{html}</p>" if html.startswith("<img") else html
        lines = _text(output).rstrip().split("\n")
        if (more := len(lines) - _MOST_LINES) > 1:
            lines[_MOST_LINES:] = [f"… and {more:,} more lines"]
        return listing("\n".join(lines)) if any(lines) else ""


def _without(part: str) -> set[str]:
    """The tags by which Jupyter's publishing tools leave a part out."""
    return {f"remove-{part}", f"hide-{part}", "remove-cell"}


def _text(output: Json) -> str:
    if output["output_type"] == "error":
        return strip_ansi(f"{output['ename']}: {output['evalue']}")
    return strip_ansi(output.get("text") or output.get("data", {}).get("text/plain", ""))


def _cut(text: str, wanted: str) -> str:
    lines = text.removesuffix("\n").split("\n")
    return textwrap.dedent("\n".join(lines[index] for index in _chosen(wanted, len(lines))))


def _chosen(wanted: str, count: int) -> list[int]:
    """The positions that "2-4, 7" names. With nothing named, all of them."""
    chosen: list[int] = []
    for part in wanted.split(",") if wanted else [f"1-{count}"]:
        span = re.fullmatch(r" *(\d{1,9})(?: *[-–] *(\d{1,9}))? *", part)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= count:
            raise LooplabError(
                f"The slide asks for {wanted!r}, and the cell has 1 to {count}.",
                "Give numbers in that range, as in {{output 1-3, 5}}.",
            )
        chosen += range(int(span[1]) - 1, int(span[2] or span[1]))
    return chosen
