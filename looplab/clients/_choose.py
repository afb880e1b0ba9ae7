"""From a model's name to its client."""

from __future__ import annotations

import os
from pathlib import Path
from urllib.parse import urlsplit

from looplab._shared import materials
from looplab.clients._anthropic import AnthropicServer
from looplab.clients._canonical import ModelError
from looplab.clients._client import Price
from looplab.clients._model import ModelClient
from looplab.clients._openai import ChatServer, OllamaServer, ResponsesServer
from looplab.clients._recording import NotRecorded, Recording
from looplab.clients._server import Server

DEFAULT = "smollm2-1.7b"
RECORDINGS = materials.ROOT / "data/recordings"

_OPENAI = "OPENAI_BASE_URL", "https://api.openai.com/v1"
_PROVIDERS: dict[str, tuple[type[Server], str, str]] = {
    "ollama": (OllamaServer, "OLLAMA_HOST", "127.0.0.1:11434"),
    "openai": (ChatServer, *_OPENAI),
    "openai-responses": (ResponsesServer, *_OPENAI),
    "anthropic": (AnthropicServer, "ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
}


def live(
    model: str,
    *,
    base_url: str | None = None,
    api_key: str | None = None,
    timeout: float = 300,
    retries: int = 2,
    price: Price | None = None,
) -> ModelClient:
    """A model on a server: "ollama:NAME", "openai:NAME", "anthropic:NAME" and so on.

    The address and the key come from the provider's usual variables unless they are given here.
    """
    return ModelClient(connect(model, base_url, api_key, timeout, retries), price)


def recorded(
    experiment: str, model: str | None = None, *, price: Price | None = None
) -> ModelClient:
    """The replies of a real model to one of the course's experiments, such as "desk-v1".

    `model` is one that the course recorded, a folder of your own recordings, or a live model. By
    default it is the variable LOOPLAB_MODEL, and failing that, smollm2-1.7b.
    """
    model = model or os.environ.get("LOOPLAB_MODEL", "").strip() or DEFAULT
    if model.partition(":")[0] in _PROVIDERS:
        return live(model, price=price)
    ours = sorted(folder.name for folder in RECORDINGS.glob("[!.]*") if folder.is_dir())
    folder = RECORDINGS / model if model in ours else Path(model).expanduser()
    if not folder.is_dir():
        raise ModelError(
            f"There is no model {model!r}.",
            f"Give a recorded one ({', '.join(ours)}), a folder of recordings, or a live one as "
            f"PROVIDER:NAME. The providers are {', '.join(_PROVIDERS)}.",
        )
    if not (path := folder / f"{experiment}.jsonl").exists():
        has = ", ".join(sorted(path.stem for path in folder.glob("*.jsonl"))) or "none"
        raise NotRecorded(
            f"{model} has no recording of {experiment}. It has: {has}.",
            f"Make one with `looplab record {experiment} --model PROVIDER:NAME`.",
        )
    return ModelClient(Recording(path), price)


def connect(
    model: str,
    base_url: str | None = None,
    api_key: str | None = None,
    timeout: float = 300,
    retries: int = 2,
) -> Server:
    provider, name = split_name(model)
    server, variable, usual = _PROVIDERS[provider]
    url = (base_url or os.environ.get(variable) or usual).strip().rstrip("/")
    key = (os.environ.get(server.key_variable, "") if api_key is None else api_key).strip()
    if provider == "ollama":  # OLLAMA_HOST may be as little as a host's name
        if "://" not in url:
            url = f"http://{url}" if ":" in url else f"http://{url}:11434"
        url = url.removesuffix("/v1") + "/v1"
    elif url == usual and not key:
        raise ModelError(f"{model} needs a key.", f"Set {server.key_variable}.")
    if not _is_address(url):
        raise ModelError(
            f"The address in base_url or {variable} cannot be used.",
            "Write it like http://127.0.0.1:8000/v1.",
        )
    return server(name, url, key, timeout, retries)


def split_name(model: str) -> tuple[str, str]:
    provider, _, name = model.partition(":")
    if provider not in _PROVIDERS or not name:
        raise ModelError(
            f"{model!r} is not a live model.",
            f"Write PROVIDER:NAME, where the provider is one of {', '.join(_PROVIDERS)}.",
        )
    return provider, name


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
