"""Extracting the final answer from a model's reply, in a standard form."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

_MARKER = re.compile(
    r"(?i:\b(?:answer|option|choice)(?: to [^.:\n]{1,60}?)?[*_]* (?:is|would be|will be|should be|"
    r"must be)\b"
    r"(?! (?:in)?correct| wrong| right\b| not\b)|\banswer[*_\"]*[ \t]*[:=]|"
    r"^[#* ]*(?:final )?answer[* ]*$)"
    r"|^[ \t]*A:|(?<!#)####(?= *[-$\d(])|\\(?:boxed|fbox)(?= ?\{)|<answer>",
    re.MULTILINE,
)
_NUMBER = re.compile(
    r"(?<![\w.])(?P<sign>-?)[$€£¥]? ?(?P<sign2>-?)"
    r"(?:(?:(?P<whole>\d+) )?(?P<top>\d+) ?/ ?(?P<bottom>\d+)"
    r"|(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,3}(?: \d{3})+(?!\d)|\d+)(?:\.\d+)?|"
    r"\.\d+)(?P<power>e[-+]?\d{1,2}\b)?)"
    r"(?: (?P<scale>thousand|million|billion))?"
)
_SCALES = {None: 1, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_NUMBER_WORDS = re.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty""",
)
_CHOICE = re.compile(
    r"(?i:(?:option|choice|letter) )?(?:[(\[]([A-Ra-r])[)\]]|([A-R])(?=[).:,]|$| [-(]| because)|"
    r"([a-e])(?=[).]?$))"
)
_DATE_OR_TIME = re.compile(
    r"\d{1,4}([-/])\d{1,2}\1\d{1,4}|\d{1,2}:\d\d(?: ?[ap]m\b)?", re.IGNORECASE
)
_NO_ANSWER = re.compile(
    r"none$|n/a|unknown|unclear|undefined|\W*$|no (?:answer|solution|idea)|not |cannot|can't|i "
    r"|impossible to|as follows|below"
)
_CONCLUDES = re.compile(r"(?i)\b(?:so|therefore|thus|hence|in total|altogether|in all|finally)\b")


def extract_answer(text: str) -> str | None:
    """Return the reply's final answer, or None if it gives none, as when it was cut off.

    A number comes back as "1250" or "-0.5" or "3/4", with no unit. A choice is a capital letter,
    and other answers, such as "yes", are in lower case. Of several answers, the last counts.
    """
    text = re.sub(r"(?s)<think>.*?(?:</think>|$)", "", text[-200_000:]).replace("\r", "")
    for marker in reversed(list(_MARKER.finditer(text))[-20:]):
        rest = text[marker.end() : marker.end() + 600]
        stated = _read_braces(rest) if marker[0].startswith("\\") else _read_first_line(rest)
        if answer := _normalise(stated):
            return answer
        if re.match(r"(?i)none|unknown", _strip_markup(stated)):
            return None
    return None if _MARKER.search(text) else _guess_unmarked_answer(text.strip())


def parse_number(answer: str) -> Fraction | None:
    """Return the value of an answer that is a plain number or a fraction, or else None."""
    if re.fullmatch(r"-?\d{1,200}(?:\.\d{1,200}|/0*[1-9]\d{0,200})?", answer):
        return Fraction(answer)
    return None


def _guess_unmarked_answer(text: str) -> str | None:
    """Return the answer of a reply that has no marker such as "Answer:", or None.

    It guesses only if the reply has clearly ended. A cut-off reply's last number means nothing.
    """
    last_line = text.rpartition("\n")[2][-600:]
    bold = re.findall(r"\*\*([^*]{1,80})\*\*(?!:)", last_line)
    if bold and not bold[-1].endswith(":"):
        return _normalise(bold[-1])
    if opening := re.match(r"(?i)\W*(yes|no|true|false)(?:[.,!]|$)", text):
        return opening[1].lower()
    line = _strip_markup(last_line)
    bare = line.rstrip(".")
    number = _NUMBER.match(bare)
    is_short = number and re.fullmatch(r"[%°]?(?: ?[a-zA-Z$€£]+){0,2}", bare[number.end() :])
    if (
        _CHOICE.fullmatch(bare)
        or _DATE_OR_TIME.fullmatch(bare)
        or bare.lower() in _NUMBER_WORDS
        or is_short
    ):
        return _normalise(bare)
    sentence = re.split(r"(?<=[.!?]) ", line)[-1]
    numbers = list(_NUMBER.finditer(sentence))
    has_ended = re.search(r"(?<!\.)[.!]$", sentence) and not re.search(r"<<[^>]*$|^I\b", sentence)
    if (
        numbers
        and has_ended
        and (len(numbers) == 1 or "=" in sentence or _CONCLUDES.match(sentence))
    ):
        if "=" in sentence:
            return _normalise(sentence)
        verbs = list(re.finditer(r"\b(?:is|are|was|were|be) ", sentence[: numbers[-1].end()]))
        after = _NUMBER.search(sentence, verbs[-1].end()) if verbs else None
        return _format_number(after or numbers[0])
    return None


def _read_first_line(rest: str) -> str:
    lines = (line for line in rest.partition("</answer>")[0].split("\n") if re.search(r"\w", line))
    return next(lines, "")


def _read_braces(rest: str) -> str:
    depth = 0
    for position, character in enumerate(rest):
        depth += (character == "{") - (character == "}")
        if character == "}" and not depth:
            return rest[:position].lstrip()[1:]
    return ""


def _strip_markup(text: str) -> str:
    """Return the text without Markdown or LaTeX, and with one kind of minus and of space."""
    text = unicodedata.normalize(
        "NFKC", re.sub(r"[²³]", "", re.sub(r"(\d)([¼-¾⅐-⅞])", r"\1 \2", text))
    )
    text = re.sub(r"(\d?)\\[dt]?frac ?\{(-?[^{}]*)\}\{([^{}]*)\}", r"\1 \2/\3", text)
    text = re.sub(
        r"\\(?:text\w*|math\w+|left|right|boxed)|\\[!,;()\[\]]|\^\{?\\circ\}?|<<.*?>>", "", text
    )
    text = re.sub(r"\*\*|__|[`\"{}\\]|(?<![\d)] )(?<![\d)])\*|\*(?! ?[\d(])", "", text)
    text = text.translate({0x2212: "-", 0x2013: "-", 0x2044: "/", ord("~"): ""})
    return " ".join(re.sub(r"^([^\d]*)- (?=\d+/)", r"\1-", text).split()).lstrip(":= ")


def _normalise(stated: str) -> str | None:
    """Return the standard form of the text after an answer marker, or None if it is no answer."""
    text = re.split(r"(?<=[\w)])[.!;] ", _strip_markup(stated).strip("$ "))[0].strip("$ ")
    text = re.sub(r"(?i)^(?:therefore|thus|then|clearly|simply),? |(?<=\w)\$(?=\.?$)", "", text)
    lower = text.lower().rstrip(".!$")
    if _NO_ANSWER.match(lower):
        return None
    if choice := _CHOICE.match(text):
        return choice[choice.lastindex or 0].upper()
    if word := re.match(r"(yes|no|true|false)\b", lower):
        return word[1]
    value = (
        re.split(r" (?:because|since|as|which) |,? \((?=.*=.*\)$)", lower)[0]
        .rpartition("=")[2]
        .strip()
    )
    if date_or_time := _DATE_OR_TIME.match(value):
        return date_or_time[0]
    number = _NUMBER.search(value)
    if number and not re.match(r" ?[-+*×/^] ?\w", value[number.end() :].replace("/hour", "")):
        return _format_number(number)
    if (first := value.partition(" ")[0]) in _NUMBER_WORDS and not re.search(
        r"hundred|thousand|of\b", value
    ):
        return str(_NUMBER_WORDS.index(first))
    return value if 0 < len(value) <= 80 else None


def _format_number(number: re.Match[str]) -> str | None:
    """Return a matched number as plain digits or a fraction, or None if it is not usable."""
    if len(number[0]) > 200:
        return None
    sign = -1 if number["sign"] or number["sign2"] else 1
    scale = sign * _SCALES[number["scale"]]
    if number["top"]:
        if not int(number["bottom"]):
            return None
        return str(
            (int(number["whole"] or 0) + Fraction(int(number["top"]), int(number["bottom"])))
            * scale
        )
    digits = re.sub("[, ]", "", number["digits"]) + (number["power"] or "")
    _, figures, exponent = Decimal(digits).as_tuple()  # built by hand, since arithmetic would round
    text = f"{Decimal((sign < 0, figures, int(exponent) + len(str(abs(scale))) - 1)):f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text.strip("-0") == "" else text
