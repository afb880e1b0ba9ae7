"""The one loader of stored JSON."""

import json
from dataclasses import asdict, dataclass

import pytest

from looplab import LooplabError
from looplab._shared.versioned import DamagedFile, dump_versioned, load_versioned


@dataclass
class Note:
    text: str
    tags: tuple[str, ...] = ()


def load(path):
    return load_versioned(path, Note, "looplab.note", 2, fix="Delete it.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_is_dumped_is_loaded_however_it_was_saved_again(tmp_path, encoding):
    note, path = Note("Zoë", ("a", "b")), tmp_path / "note.json"
    path.write_text(dump_versioned(asdict(note), "looplab.note", 2).decode(), encoding)
    assert load(path) == note


def test_an_earlier_version_gets_defaults_for_what_it_lacks(tmp_path):
    (path := tmp_path / "note.json").write_bytes(dump_versioned({"text": "x"}, "looplab.note", 1))
    assert load(path) == Note("x", ())


def test_a_later_version_is_refused_and_is_not_called_damaged(tmp_path):
    (path := tmp_path / "note.json").write_bytes(dump_versioned({}, "looplab.note", 3))
    with pytest.raises(LooplabError, match="Upgrade") as refusal:
        load(path)
    assert not isinstance(refusal.value, DamagedFile)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not valid JSON"),
        ('{"format": "looplab.note", "ver', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[]", "not a Looplab note file"),
        ({"format": "looplab.note", "version": "1"}, "no valid format version"),
        ({"format": "looplab.note", "version": 1}, "text: Field required"),
        ({"format": "looplab.note", "version": 1, "text": "x", "tags": [7]}, "tags.0: "),
    ],
    ids=["empty", "cut off", "nested", "a list", "version", "missing", "wrong type"],
)
def test_a_damaged_file_is_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "note.json"
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    with pytest.raises(DamagedFile) as refusal:
        load(path)
    assert str(path) in refusal.value.cause and cause in refusal.value.cause
