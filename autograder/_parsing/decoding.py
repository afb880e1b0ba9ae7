"""Decoding a text file whose encoding may not be known.

The guessing is frozen. Add no rule: refuse a new oddity, and name the cause and --encoding.
"""

from __future__ import annotations

import codecs
import json
import re
from contextlib import suppress
from pathlib import Path

import charset_normalizer

from looplab.errors import LooplabError

_OLD_ENCODINGS = "cp1252 mac_roman cp1250 cp1251 cp1253 cp932 gb18030 cp949"
_UNLIKELY_IN_NAMES = re.compile(r"[^\x00-\x7fÀ-ÖØ-öø-ÿŠšŽžŒœ€ªº°]|[^\x00-\x7f]{4}|[a-z][À-ÞŠŽŒ]")


def decode_text(
    path: Path, data: bytes, encoding: str | None, notes: list[str], *, has_options: bool
) -> str:
    """Return the content of `path` as text. If the encoding is a guess, add a note that says so."""
    save_again = "Save it as CSV UTF-8."
    try:
        text = data.decode(codecs.lookup(encoding or json.detect_encoding(data)).name)
    except LookupError:
        cause = f"There is no encoding called {encoding!r}."
        raise LooplabError(cause, "Try --encoding cp1252, or leave the option out.") from None
    except UnicodeDecodeError:
        guess = None if encoding else _guess_encoding(data)
        if guess is None:
            cause = f"{path} is not text in {encoding or 'any usual encoding'}."
            fix = "Save it as CSV UTF-8, or give its encoding with --encoding."
            raise LooplabError(cause, fix if has_options else save_again) from None
        advice = "give --encoding" if has_options else "save it as CSV UTF-8"
        notes.append(f"{path.name} was read as {guess}. If names look wrong, {advice}.")
        text = data.decode(guess)
    if "\0" in text:
        raise LooplabError(f"{path} is not a text file or a workbook.", save_again)
    return text


def _guess_encoding(data: bytes) -> str | None:
    # A few names are too little text for a detector, so try Excel's two defaults first.
    for encoding in ("cp1252", "mac_roman"):
        with suppress(UnicodeDecodeError):
            text = re.sub(r"’|\xa0|[“”]| [–—·] ", " ", data.decode(encoding))
            if not _UNLIKELY_IN_NAMES.search(text):
                return encoding
    best = charset_normalizer.from_bytes(data, cp_isolation=_OLD_ENCODINGS.split()).best()
    return best.encoding if best else None
