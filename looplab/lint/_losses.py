"""Judging what is lost when a tool deletes something, and how much that matters."""

from __future__ import annotations

import re
from itertools import pairwise, takewhile

from looplab.lint import _nouns
from looplab.lint._contract import Contract
from looplab.lint._effects import infer_effects
from looplab.lint._words import (
    GENERIC_WORDS,
    STOP_WORDS,
    any_of,
    find_content_words,
    split_words,
    stem,
)

CANNOT = r"\b(?:cannot|can't|can not|not|never|no way to|impossible to|won't)(?: be)? "
LOST = re.compile(
    CANNOT
    + any_of(r"recover\w* retriev(?:ed|able) restor\w+ brought_back (?:get|bring)_\w+_back")
    + r"|\b(?:is|are|be) (?:\w+ly )?(?:lost|gone)\b|\bunrecoverabl|\birretrievabl|\blosing\b"
    r"|\b(?:is|are) not (?:kept|saved|preserved|retained)\b|\bno (?:recovery|backup is|copy is)|"
    r"\bdata loss|(?:not|n't) survive"
)
_WITH_ITS_CONTENTS = re.compile(
    r"\b(?:(?:along|together) with|(?:with|of) (?:all (?:of )?)?its)\b.*"
    r"|^.*\bfrom (?:the )?(?:database|disk|system)\b(?! \w)"
)
# Other verbs of this kind have harmless senses, as in "drops an item" or "burns in subtitles".
DELETES = split_words("delete del rm rmdir purge wipe destroy erase expunge shred nuke")
_HOLDS_NOTHING = split_words("empty unused orphaned expired obsolete stale sample demo mock")
_PEOPLE = split_words("user member")
_FROM_EVERYWHERE = re.compile(r"\b(?:database|system|platform|directory)\b")
_TAKEN_FROM = re.compile(r"\b(?:from|off|out of) (?:an?|another|one|its|their) |\bbetween\b")
# These only point at things, or hold copies of them.
_HOLDS_NO_ORIGINALS = re.compile(
    r"\b(?:from|off|out of) (?:[\w']+ ){0,2}(?:cart|basket|playlist|queue|team|group|cdn|edge|"
    r"dataframe|search index|config\w*|bookmarks|favou?rites)\b|"
    r"\b(?:watchlist|wishlist|listener|sandbox)\b"
)
# With one of these, a tool may return a changed copy and leave the original.
_MAKES_A_COPY = re.compile(r"^(?:text|code|image|image_url|html|out(?:put)?_(?:path|file))$")
# To delete a part of a document is an edit, and the document stays.
_PARTS = split_words("row table range content page")
_PARTS_OF_CODE = split_words("function method class struct interface symbol import")
_IN_SOURCE = re.compile(r"\b(?:from|in) (?:\w+ ){0,2}(?:module|file|class|source)\b")
_OFFICE_FILES = split_words("spreadsheet sheet workbook document presentation filename")
_AN_OFFICE_FILE = re.compile(r"\b(?:(?:spread|work)?sheets?|excel|word|docx|pdf)\b")
_BROAD = split_words("table collection task job run build deployment execution call entry card")
_HOLDS_MORE = re.compile(
    r"\b(?:data\w*|contents?|everything|(?:and|with|including) (?:all|its|their|every)|"
    r"(?:delet|remov|wip|eras|destroy|purg|drop)\w* (?:all|every))\b"
)
_STILL_DATA = re.compile(r"db|sql|data|^(?:all|many|multiple|bulk|batch|v|\d+)$")
_RECEIPT = re.compile(r"^(?:receipt_handle|pop_receipt)$")
ONLY_STOPS = split_words("cancel abort kill terminate revoke deactivate void")
# A DNS record or a cron job is a line of settings, and not a user's data.
_SETTINGS = re.compile(
    r"\b(?:dns|ptr|cron|scheduled|redirect|forwarding|webhook|(?:allow|block|black|white) ?list|"
    r"docker image|payment card|configur(?:ed|ation)|(?:database|db) user|command history|"
    r"template)\b"
)


# To lose even one of these is grave. Most products keep a task or an email in a bin, and a comment
# is soon typed again.
_PRECIOUS = _nouns.STORES | split_words(
    """file document note record row data account customer member backup order invoice payment
    transaction"""
)
# To lose one of these is not grave, even if it goes for good.
_SMALL = _nouns.MESSAGES | split_words("comment review task event")
# Besides data, these take long to make again, or other things stop without them.
_WORK = (_nouns.STORED | _nouns.COSTLY) | split_words(
    """template dashboard workflow campaign pipeline zone network team environment sheet
    expense"""
)
_CONTENTS = (_nouns.STORED - _BROAD) | {"everything", "table", "collection"}
_NOTICES = split_words("notification alert")
# The definition says where another copy comes from.
_CAN_BE_MADE_AGAIN = re.compile(
    r"\bre-?(?:index|download|import|ingest|fetch|sync|clon|install|buil[dt])|"
    r"\b(?:download|import|fetch|index|pull)\w* (?:it |them )?again\b|\bpreviously uploaded\b"
)
_EXPIRES = re.compile(r"\b(?:auto-?delete[sd]?|expires?) (?:after |in )?\d+ (?:minute|hour)")
_A_DATABASE_SERVER = re.compile(r"\b(?:database|db) (?:instance|cluster|server)$")
_FROM_AN_INDEX = re.compile(r"\bfrom (?:[\w']+ ){0,3}index\b")
_AND_MORE = re.compile(r"\b(?:and|with|including)\b")
_RUNS = split_words("job run build execution")
_AN_ID = re.compile(r"(?<!user)(?<!account)(?<!workspace)_id$")
_A_POSITION = re.compile(r"(?:^|_)(?:idx|index|position)$")
_MANY = split_words("all every each multiple many bulk batch wipe purge")

# These pick a thing out, or say whose it is. Any other word may make it a lesser thing, as in "a
# log file" or "a service account".
_ONLY_PICKS = (_PRECIOUS | STOP_WORDS | _MANY | {"user", "client", "patient", "employee"}) | (
    split_words(
        """one single more several existing entire whole named selected matching current currently
        active stored saved local remote company crm blog wiki medical health personal private"""
    )
)
_GRAVE_IF_FINAL = split_words(
    """server instance machine vm cluster disk site website app wallet vault organization tenant
    spreadsheet calendar channel conversation chat contact lead user post page article recording
    photo video"""
)
_GRAVE_IF_MANY = _GRAVE_IF_FINAL | split_words("email mail message issue ticket task")
_IS_A_COPY = re.compile(
    r"\bfrom (?:[\w'-]+ ){0,4}(?:index|vector \w+|knowledge ?base|config\w*|registry|slide)\b|"
    r"\b(?:in-memory|virtual|indexed|uploaded|downloaded|to (?:\w+ ){1,2}trash)\b|'s index\b"
)
_BY_AGE = re.compile(r"\bolder than\b")  # old directories are a program's own
_WIPES = split_words("wipe erase destroy shred nuke factory")
_WORK_IS_LOST = re.compile(r"(?<!unsaved )\b(?:work|data|files)\b[\w ]{0,30} (?:is|are|be) lost")
_EVERYTHING = re.compile(r"\b(?:everything|all that|all (?:its |their |associated )+data)\b")
_ALONG_WITH_IT = re.compile(r"\b(?:and|with|including) ((?:all|its|their|every\w*)\b[\w' ]*)")
_ENDS_THE_NOUN = split_words(
    "in from on of for that it they identified using matching together along older"
)
_A_PROPER_NOUN = re.compile(r"(?<=[a-z] )[A-Z][a-z]\w+")
_CONTENTS_STAY = re.compile(
    r"\b(?:not (?:be )?(?:deleted|removed|affected)|remains?|stays?|(?:are|is) (?:kept|preserved)|"
    r"moved? to|becomes? un\w+)\b"
)


def is_plainly_grave(tool: Contract, is_final: bool) -> bool:
    """Return whether the definition names a loss that is grave in any product.

    There is no end to the lesser things that are called a file or a record. So this lists what is
    grave, and not the exceptions.
    """
    head, first = infer_effects(tool).head, tool.sentences[0]
    if _IS_A_COPY.search(first) or (head in _nouns.STORES and tool.find_claim(_CONTENTS_STAY)):
        return False
    if _WIPES.intersection(tool.words):
        return True
    if head in _nouns.STORES - {"table"} and (head in first or not tool.opening):
        return not _BY_AGE.search(first)
    early = " ".join(tool.sentences[:2])
    if _WORK_IS_LOST.search(early):
        return True
    lost = [a.target for a in tool.acts if a.kind in ("destroy", "remove") and a.clause in early]
    lost += [tuple(words.split()) for words in _ALONG_WITH_IT.findall(first)]
    if not tool.opening or find_content_words(" ".join(tool.opening.target)) <= GENERIC_WORDS:
        lost.append(tuple(word for word in tool.words if word != infer_effects(tool).verb))
    elif tool.opening.kind not in ("destroy", "remove"):
        lost.append(tool.opening.target)
    return any(_is_grave_loss(tool, words, is_final) for words in lost if words)


def names_the_loss(tool: Contract) -> bool:
    """Return whether a second sign shows a grave loss: the name, a path, or "everything"."""
    named = set(map(stem, tool.words))
    if named & (_PRECIOUS | _GRAVE_IF_MANY | _WIPES | _MANY | {"everything", "query", "old"}):
        return True
    is_everything = _EVERYTHING.search(tool.sentences[0]) or _WORK_IS_LOST.search(tool.text)
    return bool(tool.takes("path") or is_everything or _empties_a_store(tool))


def may_lose_a_lesser_thing(tool: Contract) -> bool:
    """Return whether it deletes a part of a part, or one of a choice such as "a tag or a board"."""
    if sum(p.name in tool.required for p in tool.find_parameters(_AN_ID)) > 2:
        return True
    target = [word for word in tool.opening.rest[:5] if word != ","] if tool.opening else []
    choices = [stem(a) for a, b in pairwise(target) if b == "or"]
    return not (_PRECIOUS | _GRAVE_IF_MANY).issuperset(choices)


def _is_grave_loss(tool: Contract, words: tuple[str, ...], is_final: bool) -> bool:
    """Return whether these words, the object of a verb, name a store or people's own records."""
    words = tuple(takewhile(lambda word: word not in _ENDS_THE_NOUN, words)) or words
    *before, thing = ("its" if word.endswith("'s") else stem(word) for word in words)
    if thing in _nouns.STORES - {"table"} or _A_DATABASE_SERVER.search(" ".join(words)):
        return not _BY_AGE.search(tool.sentences[0])
    is_many = thing != words[-1] or not _MANY.isdisjoint(before)
    grave = _GRAVE_IF_MANY if is_many else _GRAVE_IF_FINAL if is_final else frozenset()
    if thing == "row" and not (is_many or is_final):
        return False
    if thing not in _PRECIOUS | grave | {"everything", "all"}:
        return False
    # The product's name opens the tool's, or is written with a capital.
    names = {*tool.words[:1], *map(str.lower, _A_PROPER_NOUN.findall(tool.description[:200]))}
    return (_ONLY_PICKS | grave | names | {"associated"}).issuperset(before)


def list_things(tool: Contract) -> set[str]:
    """Return what the tool acts on, by its name and by its description."""
    target = tool.opening.target if tool.opening else ()
    every = [b for a, b in pairwise(target) if a == "all" and b != stem(b)]  # "all emails sent"
    return {infer_effects(tool).head, *map(stem, [*target[-1:], *every])}


def loses_data(tool: Contract, things: set[str], is_final: bool) -> bool:
    """Return whether what goes is a user's data, and not a setting or something under way."""
    effects, target = infer_effects(tool), tool.opening.target if tool.opening else ()
    is_in_a_zone = effects.head == "record" and tool.takes("zone", "domain")
    if is_in_a_zone or _SETTINGS.search(" ".join([*tool.words[-3:], *target])):
        return False
    is_in_a_file = tool.takes(*_OFFICE_FILES)
    if effects.head in _PARTS and (is_in_a_file or _AN_OFFICE_FILE.search(tool.heading)):
        return is_final
    if _is_one_remark_or_task(tool) or tool.find_claim(_CAN_BE_MADE_AGAIN):
        return False
    if _A_DATABASE_SERVER.search(" ".join(target)) and effects.kind == "destroy":
        return True
    if _may_hold_no_originals(tool) or _is_one_unknown_thing(tool, things):
        return False
    if not is_final:
        deletes = effects.kind == "destroy" or takes_data_with_it(tool)
        deletes = deletes and not _is_one_small_thing(tool, things)
        return deletes and bool(things & _nouns.STORED) and not _is_another_sense(tool, things)
    if effects.verb in ONLY_STOPS:
        return bool(LOST.search(tool.text))
    if effects.verb in ("reset", "clear", "wipe"):
        return not things & {"game", "context", "queue"}
    # A discount or a rule is also deleted for good, and can be typed in again.
    is_costly = things & (_nouns.STORED | _nouns.COSTLY) and not _is_another_sense(tool, things)
    loses_more = _HOLDS_MORE.search(tool.text) or LOST.search(tool.text)
    return bool(is_costly or (loses_more and _names_data(tool.text)))


def _names_data(text: str) -> bool:
    return bool(_CONTENTS & find_content_words(text)) or "all that" in text


def loses_much(tool: Contract, is_final: bool) -> bool:
    """Return whether the definition shows that what goes is worth a guard.

    One thing is often small, or kept in a bin. So it must be work that is said to go for good, go
    with what it holds, or be costly in any product.
    """
    things = list_things(tool)
    if is_final and (things & _WORK or loses_data(tool, things, is_final)):
        return True
    if is_plainly_grave(tool, is_final=True):
        return True
    if things & _NOTICES:
        return False
    first = re.split(r"\bfrom\b", tool.sentences[0])[0]
    holds_more = _ALONG_WITH_IT.search(first) and _names_work_or_contents(first)
    does_more = infer_effects(tool).kind != "destroy" and takes_data_with_it(tool)
    does_more = does_more or any(f"{w} with" in tool.sentences[0] for w in ("along", "together"))
    is_many = _MANY.intersection([*tool.words, *first.split()]) and things & _WORK
    is_a_store = things & (_nouns.STORES - {"table", "folder", "collection"})
    is_a_file = "object" in things and tool.takes("bucket")
    return bool(holds_more or does_more or is_many or is_a_store or is_a_file)


def _names_work_or_contents(text: str) -> bool:
    is_its_own = re.search(r"\b(?:its|their|everything|contents?)\b", text)
    return bool(is_its_own or find_content_words(text) & _WORK)


def _is_one_remark_or_task(tool: Contract) -> bool:
    """Return whether it deletes one comment or the like. A note on a contact is a comment."""
    head, target = infer_effects(tool).head, tool.opening.target if tool.opening else ()
    is_attached = any(b == "note" and a in _nouns.GROWING for a, b in pairwise(tool.words))
    is_attached = is_attached or (head == "note" and len(tool.find_parameters(_AN_ID)) > 1)
    is_many = head not in tool.words or _MANY.intersection([*tool.words, *target])
    return (head in _SMALL or is_attached) and not is_many


def _is_one_unknown_thing(tool: Contract, things: set[str]) -> bool:
    """Return whether it deletes one block, node or the like, which may be a small part of more."""
    effects, target = infer_effects(tool), tool.opening.target if tool.opening else ()
    is_known = effects.head in (_nouns.STORED | _nouns.COSTLY) - {"content"}
    is_many = effects.head not in tool.words or _MANY.intersection([*tool.words, *target])
    along = " ".join(_AND_MORE.split(tool.sentences[0])[1:])
    is_precious = things & (_PRECIOUS - {"note", "row"}) or _names_data(along)
    return effects.verb in ("delete", "remove") and not (is_known or is_many or is_precious)


def _may_hold_no_originals(tool: Contract) -> bool:
    """Return whether what goes may be an index's copy, a job's output, or an app's own folder.

    Such a folder is often only a heading, and what was in it stays.
    """
    head, first = infer_effects(tool).head, tool.sentences[0]
    if head in ("folder", "collection"):
        is_on_disk = tool.takes("path", "dir", "directory", "database", "db", "name")
        is_picked_by_id = tool.takes("id") and not is_on_disk
        return is_picked_by_id and not (_HOLDS_MORE.search(tool.text) or _AND_MORE.search(first))
    is_indexed = head == "document" and _FROM_AN_INDEX.search(first)
    return bool(is_indexed or (head in _RUNS and not re.search(r"\b(?:all|history)\b", first)))


def _is_one_small_thing(tool: Contract, things: set[str]) -> bool:
    is_many = _MANY.intersection([*tool.words, *tool.sentences[0].split()])
    head = infer_effects(tool).head
    is_small = _PRECIOUS.isdisjoint({head} if head in _nouns.STORED else things)
    holds_more = _HOLDS_MORE.search(tool.sentences[0]) or _WITH_ITS_CONTENTS.search(tool.text)
    return is_small and not (is_many or holds_more)


def _is_another_sense(tool: Contract, things: set[str]) -> bool:
    """Return whether the name narrows a broad noun, as in `delete_route_table`."""
    verb, is_broad = infer_effects(tool).verb, things & _BROAD and things & _nouns.STORED <= _BROAD
    if not is_broad or verb not in tool.words or _HOLDS_MORE.search(tool.sentences[0]):
        return False
    phrase = takewhile(
        lambda word: word not in STOP_WORDS, tool.words[tool.words.index(verb) + 1 :]
    )
    return any(stem(word) not in _BROAD and not _STILL_DATA.search(word) for word in phrase)


def _empties_a_store(tool: Contract) -> bool:
    """Return whether it opens like "Empties a bucket". To flush one may only write it to disk."""
    if not ((act := tool.opening) and act.target and stem(act.target[-1]) in _nouns.STORES):
        return False
    is_whole = not {"whole", "entire"}.isdisjoint(act.target) and "to" not in act.rest
    return act.verb == "empty" or (act.verb in ("flush", "clear") and is_whole)


def takes_data_with_it(tool: Contract) -> bool:
    """Return whether the first sentence is like "Removes a folder along with its files"."""
    if _empties_a_store(tool):
        return True
    effects, first = infer_effects(tool), tool.sentences[0]
    is_early = effects.destruction and effects.destruction in " ".join(tool.sentences[:2])
    is_loss = is_early and DELETES & {a.verb for a in tool.acts if a.clause == effects.destruction}
    lost = effects.destruction if is_loss else " ".join(_WITH_ITS_CONTENTS.findall(first))
    return bool(_nouns.STORED & find_content_words(lost)) and effects.verb not in ONLY_STOPS


def _is_picked_by_position(tool: Contract) -> bool:
    """Return whether it deletes the nth part of something, which is an edit of the whole."""
    positions = tool.find_parameters(_A_POSITION)
    return any(p.types & {"integer", "number"} and p.name in tool.required for p in positions)


def takes_all_its_data(tool: Contract) -> bool:
    """Return whether it opens like "Closes an account and erases its data", whatever its name."""
    early = " ".join(tool.sentences[:2])
    return any(
        act.verb in DELETES
        and not act.is_passive
        and act.clause in early
        and not re.search(r"\b(?:or|if|when|optionally)\b", act.clause)
        and not {"all", "every", "its", "their"}.isdisjoint(act.target[:1])
        and stem(act.target[-1]) in _nouns.STORED
        for act in tool.acts
    )


def is_slight(tool: Contract, things: set[str], is_final: bool) -> bool:
    """Return whether what goes may be only a link, or cheap to make again."""
    effects, act = infer_effects(tool), tool.opening
    if effects.verb == "reset" and "password" in effects.nouns:
        return True
    if effects.head in _PARTS_OF_CODE and _IN_SOURCE.search(tool.sentences[0]):
        return True
    if effects.verb in ("clear", "reset") and things & {"variable", "symbol", "game"}:
        return True
    if is_final:
        return effects.head in _nouns.EPHEMERAL
    is_an_entry = effects.head == "entry" and "entry" in tool.words  # as vague as "an item"
    if is_an_entry and act and _WORK.isdisjoint(find_content_words(tool.heading) - {"entry"}):
        return True
    if _is_picked_by_position(tool) or tool.find_claim(_EXPIRES):
        return True
    if re.search(r"\bfrom (?:the )?(?:memory(?! \w)|session|cache)\b", tool.sentences[0]):
        return True
    words = {*effects.nouns, *map(stem, act.target if act else ())}
    is_empty = act and _HOLDS_NOTHING.intersection(act.target)
    if is_empty or words & _nouns.EPHEMERAL or things & (_nouns.LINKS - _nouns.STORED):
        return True
    is_a_membership = effects.head in ("member", "user") and tool.takes("project", "group", "team")
    if (effects.head == "order" and tool.takes("symbol")) or tool.find_parameters(_RECEIPT):
        return True  # to cancel a trade, or to take a message off a queue
    is_a_copy = _HOLDS_NO_ORIGINALS.search(tool.heading) or tool.find_parameters(_MAKES_A_COPY)
    is_versioned = effects.head == "file" and tool.takes("branch", "commit")
    is_drawn = _nouns.IN_AN_EDITOR.search(tool.heading) and "file" not in tool.sentences[0]
    is_drawn = is_drawn or effects.head in ("attribute", "element")
    may_be_undone = is_versioned or is_drawn or tool.undoable & {"undo", effects.head}
    if is_a_membership or is_a_copy or may_be_undone:
        return not things & _nouns.STORES
    # "Removes a card from a list" leaves the card. "Deletes a card from a list" does not.
    if not (act and act.kind == "remove") or _WITH_ITS_CONTENTS.search(tool.text):
        return False
    if things & _PEOPLE:
        return " from " in tool.sentences[0] and not _FROM_EVERYWHERE.search(tool.sentences[0])
    is_taken_from = _TAKEN_FROM.search(tool.sentences[0])
    return bool(is_taken_from) and not things & (_nouns.CONTENT - {"entry"})
