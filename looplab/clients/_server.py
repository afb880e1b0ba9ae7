"""The base class of live servers, which loads a provider's SDK and explains its errors."""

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
_UNSUPPORTED_SETTING = r"(?i)support|deprecated|cannot both|not (allowed|permitted)"


def get_sampling_settings(request: Json) -> Json:
    return {name: request[name] for name in ("temperature", "top_p") if name in request}


class Server(ABC):
    """A live model behind a provider's SDK.

    The SDK retries temporary failures (no connection, 408, 409, 429, 5xx), with back-off.
    """

    package: ClassVar[str]
    key_variable: ClassVar[str]
    connection_fix: ClassVar[str] = "Check the address, and that the server is running."
    missing_model_fix: ClassVar[str] = (
        "Check the model's name, and that the address ends as the server wants."
    )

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
        """Send the request. Return its text, calls, cut_off, input_tokens and output_tokens."""

    @property
    def label(self) -> str:
        return f"live: {self.model}"

    @property
    def address(self) -> str:
        """The server's URL, without any password or query."""
        return f"{self._url.scheme}://{self._url.netloc.rpartition('@')[2]}{self._url.path}"

    def describe(self) -> Json:
        """Return the facts about the model that go in a recording's header."""
        return {"model": self.model, "quantisation": None, "server": self.address}

    def answer(self, request: Json) -> Json:
        """Return the reply. If the model refuses a sampling setting, retry without it."""
        start, asked = time.monotonic(), get_sampling_settings(request)
        omitted = [name for name, value in asked.items() if (name, value) in self._refused]
        try:
            reply = self._send({k: v for k, v in request.items() if k not in omitted})
        except self._sdk.APIError as error:
            named = [name for name in asked if name in str(error) and name not in omitted]
            is_refusal = getattr(error, "status_code", 0) == 400 and re.search(
                _UNSUPPORTED_SETTING, str(error)
            )
            if not (is_refusal and named):
                raise self._explain_error(error) from None
            self._refused |= {(name, asked[name]) for name in named}
            warnings.warn(f"{self.model} refuses {named}: using its default.", stacklevel=2)
            return self.answer(request)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise ModelError(
                f"{self.address} answered, but not with a model's reply.", self.missing_model_fix
            ) from None
        seconds = round(time.monotonic() - start, 3)
        return {**reply, "seconds": seconds, **({"omitted": omitted} if omitted else {})}

    def _explain_error(self, error: Exception) -> ModelError:
        tries = f"(tries: {self._retries + 1})"
        if isinstance(error, self._sdk.APITimeoutError):
            cause = f"{self.address} gave no reply within {self._timeout:g} s {tries}."
            return ModelError(cause, "Allow a longer timeout, or send fewer requests at once.")
        if isinstance(error, self._sdk.APIConnectionError):
            return ModelError(f"No server answers at {self.address}.", self.connection_fix)
        status, message = getattr(error, "status_code", 0), self._read_error_message(error)
        if status in (401, 403):
            cause, fix = "refused the key", f"Set {self.key_variable} to a valid one."
        elif status == 404:
            cause = f"has no model {self.model!r}"
            fix = self.missing_model_fix.format(model=self.model)
        elif status == 429:
            cause = f"is limiting your requests {tries}"
            fix = "Wait, send fewer at once (--jobs), or check your account's credit."
        elif status >= 500:
            cause, fix = f"failed with HTTP {status} {tries}", "Try again later."
        elif "support tools" in message:
            cause, fix = "has no tool calls for this model", "Wrap the client in JsonSteps(...)."
        else:
            cause = "refused the request"
            fix = "Correct the setting that the server's message names."
        return ModelError(f'{self.address} {cause}: "{message}"', fix)

    def _read_error_message(self, error: Exception) -> str:
        """Return the server's own error message, shortened and with secrets removed."""
        body = getattr(error, "body", None) or str(error)
        while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
            body = inner
        text = " ".join(str(body).split())
        for secret in filter(None, [self._key, self._url.password]):  # servers echo a bad key
            text = text.replace(secret, "[key]")
        return text[:300]
