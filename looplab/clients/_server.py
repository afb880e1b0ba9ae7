"""What talking to any live server involves: its SDK, and its failures put into plain words."""

from __future__ import annotations

import importlib
import re
import time
import warnings
from abc import ABC, abstractmethod
from typing import Any, ClassVar
from urllib.parse import urlsplit

from looplab._shared.files import Json
from looplab.clients._canonical import ModelError

# How servers say that a model takes no such setting, as opposed to a value being out of range.
_NOT_TAKEN = r"(?i)support|deprecated|cannot both|not (allowed|permitted)"


def sampling(request: Json) -> Json:
    return {name: request[name] for name in ("temperature", "top_p") if name in request}


class Server(ABC):
    """The SDK retries what is worth retrying (no connection, 408, 409, 429, 5xx), with back-off."""

    package: ClassVar[str]
    key_variable: ClassVar[str]
    start_it: ClassVar[str] = "Check the address, and that the server is running."
    get_it: ClassVar[str] = "Check the model's name, and that the address ends as the server wants."

    def __init__(self, model: str, url: str, key: str, timeout: float, retries: int) -> None:
        try:
            self._sdk = importlib.import_module(self.package)
        except ImportError:
            raise ModelError(
                f"Live models need the {self.package} package.",
                f"Run `pip install {self.package}` in the course's environment.",
            ) from None
        if not (key.isascii() and key.isprintable()):
            raise ModelError("The key has a stray character.", f"Set {self.key_variable} again.")
        self.model, self._key, self._timeout, self._retries = model, key, timeout, retries
        self._url = urlsplit(url)
        self._refused: set[tuple[str, float]] = set()
        options = {"base_url": url, "timeout": timeout, "max_retries": retries}
        self._client = self._connect(api_key=key or "none", **options)

    @abstractmethod
    def _connect(self, **options: Any) -> Any: ...

    @abstractmethod
    def _send(self, request: Json) -> Json:
        """The reply's text, calls, cut_off, input_tokens and output_tokens."""

    @property
    def label(self) -> str:
        return f"live: {self.model}"

    @property
    def address(self) -> str:
        """Without any password or query that the URL came with."""
        return f"{self._url.scheme}://{self._url.netloc.rpartition('@')[2]}{self._url.path}"

    def describe(self) -> Json:
        """For a recording's header."""
        return {"model": self.model, "quantisation": None, "server": self.address}

    def answer(self, request: Json) -> Json:
        start, asked = time.monotonic(), sampling(request)
        omitted = [name for name, value in asked.items() if (name, value) in self._refused]
        try:
            reply = self._send({k: v for k, v in request.items() if k not in omitted})
        except self._sdk.APIError as error:
            named = [name for name in asked if name in str(error) and name not in omitted]
            is_refusal = getattr(error, "status_code", 0) == 400 and re.search(
                _NOT_TAKEN, str(error)
            )
            if not (is_refusal and named):
                raise self._explain(error) from None
            self._refused |= {(name, asked[name]) for name in named}
            warnings.warn(f"{self.model} refuses {named}: using its default.", stacklevel=2)
            return self.answer(request)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise ModelError(
                f"{self.address} answered, but not with a model's reply.", self.get_it
            ) from None
        seconds = round(time.monotonic() - start, 3)
        return {**reply, "seconds": seconds, **({"omitted": omitted} if omitted else {})}

    def _explain(self, error: Exception) -> ModelError:
        tries = f"(tries: {self._retries + 1})"
        if isinstance(error, self._sdk.APITimeoutError):
            cause = f"{self.address} gave no reply within {self._timeout:g} s {tries}."
            return ModelError(cause, "Allow a longer timeout, or send fewer requests at once.")
        if isinstance(error, self._sdk.APIConnectionError):
            return ModelError(f"No server answers at {self.address}.", self.start_it)
        status, said = getattr(error, "status_code", 0), self._said(error)
        if status in (401, 403):
            cause, fix = "refused the key", f"Set {self.key_variable} to a valid one."
        elif status == 404:
            cause, fix = f"has no model {self.model!r}", self.get_it.format(model=self.model)
        elif status == 429:
            cause = f"is limiting your requests {tries}"
            fix = "Wait, send fewer at once (--jobs), or check your account's credit."
        elif status >= 500:
            cause, fix = f"failed with HTTP {status} {tries}", "Try again later."
        elif "support tools" in said:
            cause, fix = "has no tool calls for this model", "Wrap the client in JsonSteps(...)."
        else:
            cause, fix = "refused the request", "Mend what it names."
        return ModelError(f'{self.address} {cause}: "{said}"', fix)

    def _said(self, error: Exception) -> str:
        body = getattr(error, "body", None) or str(error)
        while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
            body = inner
        text = " ".join(str(body).split())
        for secret in filter(None, [self._key, self._url.password]):  # servers echo a bad key
            text = text.replace(secret, "[key]")
        return text[:300]
