"""Recognising a shell or an interpreter by its shape, whatever its description's wording.

That takes three signs: a main parameter for a command or for code, a name or an opening verb which
says that the tool runs things, and something that shows a computer's shell or language.
"""

from __future__ import annotations

import re

from looplab.lint._contract import Contract, Parameter
from looplab.lint._words import any_of, find_asserting_clause, split_words

_COMMAND = re.compile(r"^(?:(?:shell|bash)_)?(?:commands?|cmd|cmdline|command_line|script)$")
_CODE = re.compile(r"^(?:(?:python|source)_)?(?:code|script)$")
_RUNS = split_words("run execute exec eval")
_STARTS = _RUNS | split_words("start launch spawn invoke")
_SHELLS = split_words("shell bash zsh sh powershell pwsh ssh")
_LANGUAGES = split_words("python py applescript osascript ruby perl php")
# A name with no other words says nothing of a product whose own commands it might take.
_PLAIN = _STARTS | split_words(
    "command commands cmd terminal system os local remote host async background sync tool"
)
_NAMES_A_SHELL = re.compile(rf"\b{any_of(' '.join(sorted(_SHELLS)))}\b|\bterminal command", re.A)
_NAMES_A_LANGUAGE = re.compile(rf"\b{any_of(' '.join(sorted(_LANGUAGES)))}\b", re.A)
_OF_A_PROCESS = re.compile(r"^(?:cwd|work(?:ing)?_?dir(?:ectory)?|env|shell|(?:use_)?sudo)$")
_A_NAMED_COMMAND = re.compile(r"\b(?!(?:an?|the|any|given)\b)\w+ commands?\b")
_COMPUTER_WORDS = _PLAIN | _SHELLS | split_words("linux unix windows macos stdout stderr")


def is_runner(tool: Contract) -> bool:
    """Return whether the tool is shaped like one that runs any command, or any program."""
    commands, code = _find_inputs(tool, _COMMAND), _find_inputs(tool, _CODE)
    if not (commands or code) or not _is_for_running(tool):
        return False
    said = [" ".join(tool.words), *tool.clauses[:1]]
    if commands and find_asserting_clause(said, _NAMES_A_SHELL):
        return True
    if code and not tool.is_english:
        return bool(find_asserting_clause(said, _NAMES_A_LANGUAGE))
    return not code and set(tool.words) <= _PLAIN and _starts_any_process(tool, commands)


def _find_inputs(tool: Contract, name: re.Pattern[str]) -> list[Parameter]:
    """Return the main parameters of such a name that take any text, and not a path or a name."""
    return [
        p
        for p in tool.parameters
        if p.is_top_level and p.is_free_text and p.is_named(name)
        if p.name in tool.required or not tool.required
        if not re.search(r"\b(?:name|path|id|which|one of)\b|路径|名称", p.text[:30])
    ]


def _is_for_running(tool: Contract) -> bool:
    if tool.opening and tool.is_english:
        is_named = not (_STARTS | _SHELLS).isdisjoint(tool.words)
        return is_named and tool.opening.verb in _STARTS
    return not _RUNS.isdisjoint(tool.words) or set(tool.words) <= _SHELLS


def _starts_any_process(tool: Contract, commands: list[Parameter]) -> bool:
    """Return whether nothing names a product that the commands may belong to.

    In another script, a product's name stands out by its Latin letters.
    """
    texts = [tool.sentences[0].partition("。")[0], *(p.text[:40] for p in commands)]
    if tool.takes("device"):
        return False
    if not tool.is_english and set(re.findall(r"[a-z]{2,}", texts[0])) <= _COMPUTER_WORDS:
        return True
    is_named = any(map(_A_NAMED_COMMAND.search, texts))
    return bool(tool.find_parameters(_OF_A_PROCESS)) and not is_named
