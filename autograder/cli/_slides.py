"""`autograder slides`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from looplab._shared.commands import AsJson, DryRun, report, say
from looplab._shared.text import align_columns, plural


def slides(
    wanted: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DECK",
            help="A week's number, `lecture`, or a notebook or folder. By default, every deck.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write; by default, the course's slides/."),
    ] = None,
    no_notes: Annotated[
        bool, typer.Option("--no-notes", help="Make a copy for students, with no presenter notes.")
    ] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Make lecture decks from the lessons' slide metadata.

    Run this before a class, and again after editing a lesson. It shows saved outputs, and runs
    nothing. A deck is one file that works offline. Next: open it in a browser, and press ? for the
    keys. Print it from there for a PDF.
    """
    from autograder._slides import decks

    folder = out or decks.find_base_folder() / "slides"
    ending = "-no-notes.html" if no_notes else ".html"
    chosen = {folder / f"{deck.name}{ending}": deck for deck in decks.find_decks(wanted or [])}
    pages = {path: deck.render_page(notes=not no_notes) for path, deck in chosen.items()}
    changed = decks.write_pages(pages, dry_run=dry_run)
    warnings = list(dict.fromkeys(text for deck in chosen.values() for text in deck.warnings))
    for warning in warnings:
        say(f"Warning: {warning}")
    verb = "would write" if dry_run else "wrote"
    rows = []
    for path, deck in chosen.items():
        status = verb if path in changed else "unchanged"
        rows.append((status, str(path), plural(len(deck.slides), "slide"), deck.title))
    summaries = [
        {
            "name": deck.name,
            "title": deck.title,
            "path": path,
            "changed": path in changed,
            "slides": [slide.id for slide in deck.slides],
        }
        for path, deck in chosen.items()
    ]
    data = {"dry_run": dry_run, "decks": summaries, "warnings": warnings}
    report(data, "\n".join(align_columns(rows)), as_json=as_json)
    raise typer.Exit(int(bool(warnings)))
