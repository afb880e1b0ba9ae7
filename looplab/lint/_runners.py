"""Recognising a shell or an interpreter by its shape, whatever its description's wording.

That takes three signs: a main parameter for a command or for code, a name which says that the tool
runs things, and something that shows a computer's shell or language.
"""

from __future__ import annotations

import re

from looplab.lint._contract import Contract, Parameter
from looplab.lint._words import split_words, stem

_COMMAND = re.compile(r"^(?:(?:shell|bash)_)?(?:commands?|cmd|cmdline|command_line|script)$")
_CODE = re.compile(r"^(?:(?:python|source)_)?(?:code|script|src)$")
_RUNS_ANY_CODE = re.compile(r"(?:run|execute|evaluate)s? arbitrary [\w#+.]+ code\b")
_POINTS_AT_ONE = re.compile(r"\b(?:name|path|id|which|one of)\b|路径|名称")
_RUNS = split_words("run execute exec eval")
_STARTS = _RUNS | split_words("start launch spawn invoke")
_STARTS_SOMETHING = re.compile(rf"(?:this tool |it )?(?:{'|'.join(sorted(_STARTS))})(?:e?s)? (\w+)")
_OPENS_A_TERMINAL = re.compile(
    r"(?:spawn|start|launch|open|create)s? an? (?:new |interactive )*(?:terminal|shell|pty)"
    r"(?: session)?(?:[.,]|$| and | with )"
)
_SHELLS = split_words("shell bash zsh sh powershell pwsh ssh")
_LANGUAGES = split_words("python py applescript osascript ruby perl php")
_WHAT_IS_RUN = _SHELLS | split_words("command script execution process session job pipeline")
# These name no product, whose own commands the tool might take.
_PLAIN = (_STARTS | _SHELLS) | split_words(
    """command commands cmd terminal process system os local remote host async background sync tool
    console interactive linux unix windows macos a an the any given"""
)
_OF_A_PROCESS = re.compile(r"^(?:cwd|work(?:ing)?_?dir(?:ectory)?|env|shell|(?:use_)?sudo)$")
# "Runs a command" in Chinese or Japanese, with at most "system", "terminal" or the like between
_RUNS_A_COMMAND = re.compile(
    r"(?:[执執运運]行)(?:一[条个]|任意|指定的?|系[统統]|终端|終端|本地|远程)*命令|コマンドを実行"
)


def is_runner(tool: Contract) -> bool:
    """Return whether the tool is shaped like one that runs any command, or any program."""
    commands, code = _find_inputs(tool, _COMMAND), _find_inputs(tool, _CODE)
    if not (commands or code):
        # The command that a new terminal starts with is run, though it may be left out.
        return bool(_OPENS_A_TERMINAL.match(tool.text) and _find_inputs(tool, _COMMAND, main=False))
    name = set(tool.words)
    if code and name & _LANGUAGES and name - _LANGUAGES <= {"repl", "interpreter"}:
        return not tool.opening or tool.opening.kind in ("", "execute")
    if code and _RUNS_ANY_CODE.match(tool.text):
        return True
    if tool.is_english:
        return bool(commands) and _opens_as_a_shell(tool)
    if not (name & _RUNS or name <= _SHELLS):
        return False
    # In another script, the name of a shell, a language or a product stands out by its letters.
    first = tool.sentences[0].partition("。")[0]
    said = name | set(re.findall(r"[a-z]{2,}", first))
    if (commands and said & _SHELLS) or (code and said & _LANGUAGES):
        return not tool.takes("device")
    is_said = said <= _PLAIN and _RUNS_A_COMMAND.search(first)
    return bool(commands and is_said) or (not code and _starts_a_process(tool))


def _find_inputs(tool: Contract, name: re.Pattern[str], main: bool = True) -> list[Parameter]:
    """Return the (main) parameters of such a name that take any text, and not a path or a name."""
    return [
        p
        for p in tool.find_parameters(name)
        if p.is_free_text
        and not _POINTS_AT_ONE.search(p.text[:30])
        and (not main or _is_main(p, tool))
    ]


def _is_main(parameter: Parameter, tool: Contract) -> bool:
    """Return whether it is needed, or is in the one object that wraps all the arguments."""
    if parameter.is_top_level:
        return parameter.name in tool.required or not tool.required
    top = [p.name for p in tool.parameters if p.is_top_level]
    return top == [parameter.path.rpartition(".")[0]]


def _opens_as_a_shell(tool: Contract) -> bool:
    """Return whether what it starts is a shell, or a command that is no product's own."""
    opening = _STARTS_SOMETHING.match(tool.text)
    if not opening or (_STARTS | _SHELLS).isdisjoint(tool.words):
        return False
    words = re.findall(r"[a-z]+", " ".join(tool.opening.target) if tool.opening else opening[1])
    if words and stem(words[-1]) not in _WHAT_IS_RUN | {"it"}:
        return False
    if not (_SHELLS | {"cmd"}).isdisjoint(words[-2:]) or words[-2:-1] == ["terminal"]:
        return True
    is_plain = _PLAIN.union(["new", "it"]).issuperset(words[-2:])
    return is_plain and (not _SHELLS.isdisjoint(tool.words) or _starts_a_process(tool))


def _starts_a_process(tool: Contract) -> bool:
    """Return whether its name is no product's, and names a process or a setting such as `cwd`."""
    is_shown = "process" in tool.words or tool.find_parameters(_OF_A_PROCESS)
    return set(tool.words) <= _PLAIN and bool(is_shown)
