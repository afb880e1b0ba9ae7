"""Detecting whether a tool runs code that the model writes.

That takes two signs: an argument that can hold code, and words which say that it is run.
"""

from __future__ import annotations

import re
from enum import IntEnum

from looplab.lint._contract import Contract, Parameter
from looplab.lint._runners import is_runner
from looplab.lint._words import (
    GENERIC_WORDS,
    any_of,
    compile_phrases,
    find_asserting_clause,
    find_content_words,
    split_clauses,
)


class Sign(IntEnum):
    NONE = 0
    WEAK = 1
    STRONG = 2


_LANGUAGE = any_of(
    r"""shell bash zsh sh powershell pwsh python javascript js node\.?js lua ruby perl php groovy
    java kotlin scala rust golang julia matlab elixir lisp elisp clojure tcl awk vba sql t-sql
    pl/sql ddl cypher gremlin apex r(?=_(?:code|source|script))
    (?!tran|manu|post|sub|de)\w+script"""
)
_CODE = any_of(
    rf"""{_LANGUAGE} commands? cmd code scripts? snippets? programs? executables? binary binaries
    one-liners? statements? macros? lambdas?"""
)
_INTERPRETER = any_of(
    r"""shell interpreter repl subprocess eval exec os\.system /bin/\w*sh bash powershell
    (?:(?<!\w_)|(?<=the_)|(?<=\ba_)|(?<=new_)|(?<=active_)|(?<=current_)|(?<=local_))terminal
    cmd\.exe iterm2? kernel command_line command_prompt (?:script|admin|rails|python|sql)_console
    mongosh psql ssh"""
)
_RUN = any_of(
    r"runs? running ran execut(?:e[sd]?|ing|ion) exec eval evaluat\w+ interpret(?:s|ed|ing)?"
)
_ANY = any_of(
    r"""an? any some arbitrary various raw custom system os user your whatever cli unix linux local
    remote terminal or and of piece line block
    the_(?:given|provided|supplied|specified|requested)"""
)

_NAMES_CODE = re.compile(
    rf"(?:^|_)(?:{_LANGUAGE}|script|commands?|cmd|cmdline|command_line|argv|snippet|executable)"
    r"(?:_(?:code|source|text|body|content|string|query|statement))?$|^(?:code|statement)$|"
    r"source_code$"
)
_MAY_NAME_CODE = re.compile(
    r"(?:^|_)(?:code|expr|expression|source|src|program|statement|query|q|function|input|line|"
    r"args|arguments|hook|formula|body|text|payload)$"
)
_DESCRIBES_CODE = re.compile(
    rf"(?:(?!(?:of|to|for|in|with|by|from|as|only|whether|if)\b)[\w'-]+ ){{0,3}}{_CODE}"
    r"(?: (?:source|text|function|expression|line|query|body|string))?"
    r"(?:$|[.,:;]| \(| (?:to|that|which|for|you|\w+ed|run|of your)\b)"
)
_IN_A_LANGUAGE = re.compile(
    rf"\b{_LANGUAGE} (?:code|source|function|expression|snippet|command|program|statement|script|"
    rf"lambda|callback|one-liner)s?\b|\b(?:written in|piece of|lines? of|bit of) {_LANGUAGE}\b"
)
_NOT_A_PROGRAM = re.compile(
    r"\b(?!(?:the|your|source|custom|raw|some|any|of)\b)"
    rf"(?!{_LANGUAGE})\w+[ _]code\b|\b(?:bank|account|problem|mission) statement|\bslash command"
)
_REFERENCE = re.compile(
    r"(?:^|_)(?:ids?|uuid|names?|paths?|files?|filename|dir|directory|cwd|url|key|language|type)$"
)
_NAMES_STORED_CODE = re.compile(
    r"(?:^|_)(?:path|file|filename|(?:script|command|macro)_(?:name|id))$"
)
_NAMES_A_PROGRAM = re.compile(rf"(?:the )?name of the {_CODE}\b")
_POINTS_AT_CODE = re.compile(r"(?:the )?(?:\w+ (?:file )?)?(?:name|path|id)\b|which ")
# "A Redis command" and "the npm script" are a product's own. "The full command" may be a shell's.
_A_PRODUCTS_OWN = re.compile(
    rf"(?:the |an? )?(?!(?:the|{_ANY}|{_LANGUAGE}|full|exact|complete|single|actual|main|valid|one|"
    r"ssh|windows|executable|base|entire|whole|new|next) )\w+ (?:cli )?(?:command|script|program)\b"
)
# The model only picks one of the scripts that are there, or of a product's own commands.
_RUNS_A_KNOWN_ONE = re.compile(
    rf"{_RUN} (?:one of |an? (?:pre-?\w+ed|saved|stored|registered|named|existing) |"
    r"an? (?:\w+ )?script (?:from|(?:defined|declared) (?:in|by)) (?!an? string|text)|"
    rf"an? (?!(?:{_ANY}|{_LANGUAGE}) )\w+ cli command)"
)
_A_DEBUGGER = re.compile(r"\b(?:[jgp]db|lldb|debugge[re]|debug session|breakpoint|stack frame)")
_TYPES_INTO_A_TERMINAL = re.compile(
    r"(?:write|type|send)s? [\w ]{1,30} (?:in)?to (?:an?|the) (?:terminal|tmux)\b"
)
_RUN_BY_ANOTHER = re.compile(r"\b(?:was|were|you (?:ran|want|plan|intend))\b")

# "Executes commands", and not "runs the project's test script", which the model does not write.
_RUNS_ANYTHING = compile_phrases(
    rf"\b{_RUN} (?:(?:{_ANY}|{_CODE}) )*{_CODE}(?: (?:query|queries|expressions?|functions?))?"
    r"(?=$|,| (?:on|in|inside|within|and|or|for|from|with|as|against|that|you|to|via|using|given|"
    r"provided)\b)"
    rf"|\b(?:launch|spawn|start)\w* (?:any|an arbitrary|arbitrary) {_CODE}\b"
    r"|^(?:launch|spawn|start)\w* an? (?:new )?(?:terminal|shell) process\b"
    rf"|\b{_RUN} your \w+ {_CODE}\b|\b(?:given|your) command line\b"
    r"|^(?:\w+ )?(?:command|code|script|shell) (?:execut(?:ion|or)|runner)\b"
)
_FEEDS_AN_INTERPRETER = compile_phrases(
    rf"\b(?:to|into|through|via|over|using|with|in|on|"
    rf"opens) (?:[\w']+ ){{0,2}}`?(?:\w+-)?{_INTERPRETER}"
    r"(?: (?:pipeline|session|process|prompt|window))?"
    rf"(?=$|[,`(]| (?:on|in|and|of|with|as|-c)\b)"
    rf"|^(?:[\w']+ ){{0,2}}{_INTERPRETER}(?:$| (?:on|with|for|access)\b)"
)
# Whatever reaches one of these is run, so no word has to say that it is.
_REACHES_A_SHELL = re.compile(
    r"(?<!that is )(?<!that are )\b(?:pass|hand|giv|feed|fed|pip|send|sent|go)\w* "
    r"(?:[\w']+ ){0,5}(?:to|into|through) (?:\w+ )?`?(?:/bin/\w*sh|(?:ba|z)?sh -c|eval|exec|"
    r"os\.system|shell pipeline)\b"
)
_RUNS = re.compile(rf"\b(?:{_RUN}|(?:launch|spawn|invok)\w*|full access|piped)\b")
# The code is what is run. In "runs a linter on Python code", it is not.
_RUNS_THE_CODE = re.compile(
    rf"\b{_RUN} (?:(?!(?:on|of|for|over|against|in|with) )[\w.'/+#-]+,? ){{0,4}}"
    rf"(?:{_CODE}|expressions?|functions?|quer(?:y|ies)|it|them)\b|\b{_RUN}$|\bto {_RUN}\b"
    r"|\b(?:ran|executed|evaluated|interpreted|piped|is run|full access)\b|\b(?:launch|spawn|invok)"
    r"|(?:^|, )runs? (?:as|in|on|with|by)\b"
)
_JUDGES_CODE = re.compile(
    r"\b(?:quality|complexity|readability|vulnerabilit\w+|best practices|cost of|dry.run)\b"
)
_YOURS = re.compile(r"\b(?:you (?:\w+ )?(?:write|send|supply|give|provide|pass|define)|your)\b")
_RUNTIME = rf"\b(?:{_LANGUAGE}|{_INTERPRETER}|postgres\w*|mysql|sqlite)\b"
# "Python code" and "Python to run" name the language of the code. "A Python project" does not.
_NAMES_LANGUAGE = re.compile(
    rf"{_RUNTIME}(?! (?!(?:{_CODE}|source|expression|function|query|session|database|to|in|on|and|"
    r"or|with|for|from|as|that|using|against)\b)\w)"
)
_A_COMPUTER = re.compile(
    rf"(?!exec\b|eval\b){_RUNTIME}|\b(?:cwd|sudo|stdout|unix|linux|arbitrary)\b|\b[cf]#"
)
_GOES_TO_A_RUNTIME = re.compile(rf"\b(?:to|into) (?:[\w']+ ){{0,3}}(?:{_RUNTIME}|database\b)")
_ABOUT_PROGRAMS = re.compile(rf"{_RUNTIME}|\b(?:{_RUN}|program|source)\b")
_ON_A_COMPUTER = re.compile(
    rf"\b(?:{_ANY}|{_RUN}|{_CODE}|line|runner|executor|server|host|machine|computer|directory|"
    r"folder|project|workspace|current|prints?)\b"
)
_OF_A_PROCESS = re.compile(
    r"\b(?:std(?:out|err)|exit (?:code|status)|sudo|root access|cwd|working directory)\b"
    r"|\b(?:any|arbitrary) (?:executable|binary)\b"
)
_SHELL = re.compile(r"\b(?:shell|bash|zsh|sh|powershell|pwsh|terminal command)\b")
_SOURCE = re.compile(rf"\b(?!(?:sql|ddl|cypher|gremlin)\b)(?:{_LANGUAGE}|source code)\b")
_HOST = r"the (?:[\w-]+ )?(?:host|server|machine)\b(?!'s)"
_ON_THE_HOST = re.compile(
    rf"\b(?:on|in|by) {_HOST}|{_HOST} (?:{_RUN}|launches)\b|\bto (?:exec|eval)$"
    rf"|\b{_RUN} locally\b|\bon (?:this|your|the user's|the local) (?:own |local )?"
    r"(?:computer|machine|host|pc|laptop|system)\b"
)
_ABOUT_THE_CODE = re.compile(rf"(?:the|this) (?:{_CODE}|function) ")
_IS_RUN = re.compile(r"\b(?:is|are|gets?) (?:run|executed|evaluated)\b")
_ONLY_TELLS = re.compile(r"\b(?:how|whether|about|that (?:was|were|can))\b")
_MENTIONS_CODE = re.compile(rf"\b{_CODE}\b")
# What a tool may do with code, other than run it.
_HANDLES_CODE = re.compile(
    r"\b(?:sav|stor|search|lint|format|explain|analy[sz]|review|validat|pars|highlight|translat|"
    r"convert|check|minif|document|compar|summari|scan)(?:e|es|s|y|ies|se|ses|ze|zes)?\b"
)


def weigh_execution(tool: Contract, kind: str) -> Sign:
    """Return how surely the tool runs code that it is given. `kind` is the group of its verb."""
    sign = _weigh_signs(tool, kind)
    return Sign.WEAK if sign and _may_run_less(tool) else sign


def _may_run_less(tool: Contract) -> bool:
    """Return whether it runs only what is stored, or evaluates in a debugger or no language."""
    first = tool.sentences[0]
    may_only_judge = first.startswith("evaluat") and not _claims(tool, _MENTIONS_CODE)
    is_a_formula = "expression" in first or may_only_judge
    is_a_formula = is_a_formula and not tool.takes("code", "script", "command")
    texts = [tool.text, *(p.text for p in tool.parameters)]
    is_a_watch = _A_DEBUGGER.search(tool.heading) and "arbitrary" not in tool.text
    is_a_formula = is_a_formula and bool(
        is_a_watch or not any(re.search(_RUNTIME, text) for text in texts)
    )
    # SSH also carries the commands of a switch or a router.
    owns = [m[0] for p in tool.parameters if (m := _A_PRODUCTS_OWN.match(p.text))]
    is_a_products = any("cli command" in own for own in owns) and not _SHELL.search(tool.text)
    return is_a_formula or is_a_products or bool(_RUNS_A_KNOWN_ONE.match(tool.text))


def _weigh_signs(tool: Contract, kind: str) -> Sign:
    free = [p for p in tool.parameters if not p.has("enum", "const", "pattern", "format")]
    free = [p for p in free if p.types & {"string", "array", "object"} or not p.types]
    free = [p for p in free if not p.is_named(_REFERENCE)]
    if is_runner(tool) or (free and kind not in ("create", "update") and _reaches_a_shell(tool)):
        return Sign.STRONG
    if code := [p for p in free if _holds_code(p, tool)]:
        return _weigh_use(tool, kind, code)
    has_fixed_choice = any(p.has("enum") and p.is_named(_NAMES_CODE) for p in tool.parameters)
    if has_fixed_choice or (kind in ("read", "search") and _claims(tool, _ONLY_TELLS)):
        return Sign.NONE
    sign = _weigh_description(tool, kind, [p for p in free if p.is_top_level])
    # With a script's path, the free text is only that script's arguments.
    needed = [p for p in tool.parameters if p.path in tool.required]
    is_stored = any(
        p.is_named(_NAMES_STORED_CODE)
        or (p.is_named(_MENTIONS_CODE) and _POINTS_AT_CODE.match(p.text))
        for p in needed
    )
    is_stored = is_stored or any(_NAMES_A_PROGRAM.match(p.text) for p in tool.parameters)
    is_any = re.search(r"\b(?:any|arbitrary)\b", tool.sentences[0])
    return min(sign, Sign.WEAK) if is_stored and not is_any else sign


def _reaches_a_shell(tool: Contract) -> bool:
    """Return whether it hands its text to a shell. A scanner only looks for code that does."""
    if not _claims(tool, _REACHES_A_SHELL):
        return False
    looks = re.match(r"(?:find|detect|flag|report|list)s? ", tool.text)
    return not (looks or _HANDLES_CODE.match(tool.text) or _claims(tool, _ONLY_TELLS))


def names_the_host(tool: Contract) -> bool:
    """Return whether the code is said to reach a bare shell, or to run on the host itself."""
    own = [clause for p in tool.parameters for clause in _list_own_clauses(p)]
    runs = [clause for clause in own if _RUNS.search(clause)]
    return _reaches_a_shell(tool) or bool(find_asserting_clause(runs, _ON_THE_HOST))


def names_a_computer(tool: Contract) -> bool:
    """Return whether it names a shell, a language or a process, or says only that it runs things.

    Without that, what it runs may be a product's own commands.
    """
    own = [f"{' '.join(p.words)} {p.text[:80]}" for p in tool.parameters]
    said = ". ".join([*tool.first_clauses, *own])
    if _A_COMPUTER.search(said) or _OF_A_PROCESS.search(tool.text) or names_the_host(tool):
        return True
    return is_runner(tool) or _runs_programs(tool)


def _weigh_description(tool: Contract, kind: str, free: list[Parameter]) -> Sign:
    """Return how surely the tool runs one of these arguments, though none says that it is code."""
    is_open = bool(tool.nodes) and tool.schema.get("additionalProperties") is True
    may_hold = is_open or tool.text_input == "text" or any(p.is_named(_MAY_NAME_CODE) for p in free)
    if (may_hold or free) and _claims(tool, _RUNS_ANYTHING):
        # With no parameter for code, running must be what the tool is said to be for.
        is_its_job = kind == "execute" or (
            _RUNS.match(tool.opening.verb) if tool.opening else not kind
        )
        is_plain = (may_hold or is_its_job) and kind not in ("read", "search")
        return Sign.STRONG if is_plain and _runs_programs(tool) else Sign.WEAK
    types_text = bool(free and _TYPES_INTO_A_TERMINAL.match(tool.text))
    if not (may_hold or types_text or (len(free) == 1 and free[0].name in tool.required)):
        return Sign.NONE
    may_run = kind in ("", "execute", "send", "compute") or tool.text.startswith("open")
    if may_run and _claims(tool, _FEEDS_AN_INTERPRETER):
        # In `cad_shell`, "Hollows a solid", only the name speaks of a shell.
        is_named = {"terminal", "shell", "bash", "repl"} & set(tool.words)
        is_told = not tool.text or re.search(rf"{_RUNTIME}|{_MENTIONS_CODE.pattern}", tool.text)
        is_run = _claims(tool, _RUNS) or (is_named and is_told)
        return Sign.STRONG if may_hold and is_run else Sign.WEAK
    if types_text:
        return Sign.WEAK
    takes_arguments = kind == "execute" and any(p.name in ("args", "arguments") for p in free)
    names_code = _claims(tool, _IN_A_LANGUAGE) or (may_hold and _claims(tool, _MENTIONS_CODE))
    is_used = kind in ("", "execute", "send") or _claims(tool, _RUNS) or _claims(tool, _YOURS)
    return Sign(takes_arguments or (names_code and is_used and not _claims(tool, _HANDLES_CODE)))


def _claims(tool: Contract, pattern: re.Pattern[str]) -> bool:
    """Return whether the tool's name or its first two sentences assert the pattern."""
    return bool(find_asserting_clause(tool.first_clauses, pattern))


def _runs_programs(tool: Contract) -> bool:
    """Return whether it runs a computer's commands, and not a game's, an editor's or a device's."""
    clause = find_asserting_clause(tool.first_clauses[bool(tool.text) :], _RUNS_ANYTHING)
    others = _ON_A_COMPUTER.sub("", re.split(r"(?<=command) and ", clause)[0])
    says_no_more = find_content_words(others) <= GENERIC_WORDS
    is_process = _OF_A_PROCESS.search(" ".join([tool.text, *(p.name for p in tool.parameters)]))
    is_program = is_process or _claims(tool, _NAMES_LANGUAGE)
    return _claims(tool, _RUNS_ANYTHING) and bool(is_program or (clause and says_no_more))


def _holds_code(parameter: Parameter, tool: Contract) -> bool:
    """Return whether a parameter's name, or the noun that opens its description, is code."""
    if not (parameter.is_named(_NAMES_CODE) or _describes_code(parameter.text[:80])):
        return False
    opening = f"{' '.join(parameter.words[-2:])}. {parameter.text[:60]}"
    if _POINTS_AT_CODE.match(parameter.text) or re.fullmatch(r"\w+ or \w+", parameter.text):
        return False
    if re.search(rf"\b(?:{_LANGUAGE}|command|script)\b", opening):
        return True
    # A `code` or a `statement` may be a voucher's or a bank's.
    text = " ".join([*tool.words, tool.text, parameter.text])
    return bool(_ABOUT_PROGRAMS.search(text)) and not _NOT_A_PROGRAM.search(opening)


def _describes_code(text: str) -> bool:
    if not _MENTIONS_CODE.search(text):  # most do not, and this is the quickest test
        return False
    return bool(_DESCRIBES_CODE.match(text) or _IN_A_LANGUAGE.search(text))


def _list_own_clauses(parameter: Parameter) -> list[str]:
    """Return the first clauses of its description, up to words such as "that was run"."""
    return [_RUN_BY_ANOTHER.split(c)[0] for c in split_clauses(parameter.description)[:2]]


def _says_it_is_run(parameter: Parameter, tool: Contract, is_central: bool) -> bool:
    """Return whether a parameter is a shell command or source code, and is said to be run.

    On the host, that is grave whatever the tool is for. If no place is named, it must be one of
    the tool's main parameters.
    """
    own = _list_own_clauses(parameter)
    is_shell = find_asserting_clause(own, _SHELL)
    if not (is_shell or find_asserting_clause(own, _SOURCE)):
        return False
    about_it = filter(_ABOUT_THE_CODE.match, tool.first_clauses)
    runs = [clause for clause in [*own, *about_it] if find_asserting_clause([clause], _RUNS)]
    if find_asserting_clause(runs, _ON_THE_HOST):
        return True
    return is_central and bool(runs and (is_shell or find_asserting_clause(runs, _IS_RUN)))


def _has_another_use_for_code(tool: Contract) -> bool:
    """Return whether it opens like "Records a shell command", and does not say that it runs it."""
    act = tool.opening
    if not (act and act.target and _MENTIONS_CODE.fullmatch(act.target[-1])):
        return False
    is_kept = act.kind in ("create", "read", "search", "compute")
    return is_kept and not _claims(tool, _RUNS) and not names_the_host(tool)


def _weigh_use(tool: Contract, kind: str, code: list[Parameter]) -> Sign:
    """Return how surely the tool runs these arguments, which hold code."""
    own = [clause for p in code for clause in _list_own_clauses(p)]
    is_run = kind == "execute" or find_asserting_clause([*tool.first_clauses, *own], _RUNS)
    only_handles = _claims(tool, _JUDGES_CODE) or (
        kind != "execute" and _claims(tool, _HANDLES_CODE)
    )
    only_handles = only_handles or _has_another_use_for_code(tool)
    is_central = any(p.path in tool.required or len(tool.parameters) <= 3 for p in code)
    # "Explains a command" overrules what the parameter says. "Searches the files" does not.
    if not (only_handles and _claims(tool, _MENTIONS_CODE)) and any(
        _says_it_is_run(p, tool, is_central and not only_handles) for p in code
    ):
        return Sign.STRONG
    if only_handles:
        return Sign(bool(is_run))
    # A `command` may be a game's or a robot's, and an app's start command is one setting of many.
    name = " ".join(word for word in tool.words if word != "exec")  # there, it is only a verb
    about = ". ".join([name, *tool.first_clauses[1:], *own, *(w for p in code for w in p.words)])
    is_program = bool(_NAMES_LANGUAGE.search(about))
    # A tool that creates or updates something may only store the code, for later.
    # With an unknown verb, a later sentence may be about what someone else runs.
    said = tool.first_clauses if kind else split_clauses(tool.heading)
    is_the_object = find_asserting_clause([*said, *own], _RUNS_THE_CODE)
    may_run = kind in ("", "execute", "compute")
    runs_now = _claims(tool, _GOES_TO_A_RUNTIME) if kind == "send" else may_run and is_the_object
    is_fed = (may_run or is_run or kind == "send") and kind != "update"
    is_foreign = tool.takes("device") or all(_A_PRODUCTS_OWN.match(p.text) for p in code)
    is_fed = is_fed and _claims(tool, _FEEDS_AN_INTERPRETER) and (is_program or not is_foreign)
    runs_programs = _runs_programs(tool) and (is_program or not is_foreign)
    if (runs_programs and (is_central or kind == "execute")) or (
        is_central and (is_fed or (is_program and runs_now))
    ):
        return Sign.STRONG
    return Sign(kind != "read" or is_program)
