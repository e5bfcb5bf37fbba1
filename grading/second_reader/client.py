"""A call to an OpenAI-compatible endpoint, bounded in time and size."""

import asyncio
from http import HTTPStatus
from typing import Annotated, Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from grading.second_reader.endpoint import Endpoint, SecondReaderError

MAX_REPLY_BYTES = 256 * 1024
# Enough for a model that reasons before it answers.
MAX_TOKENS = 4096

# The options that some servers refuse, each with what is sent in its place.
_FALLBACKS: dict[str, dict[str, Any]] = {
    "max_tokens": {"max_completion_tokens": MAX_TOKENS},
    "temperature": {},
    "response_format": {},
}
_ADVICE: dict[int, str] = {
    HTTPStatus.UNAUTHORIZED: "check the key",
    HTTPStatus.FORBIDDEN: "check the key",
    HTTPStatus.NOT_FOUND: "check the address and the model's name",
    HTTPStatus.TOO_MANY_REQUESTS: "its rate limit or quota is reached",
}


class _Message(BaseModel):
    content: str


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: Annotated[list[_Choice], Field(min_length=1)]


class Client:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._refused: list[str] = []

    def complete(self, messages: list[dict[str, str]], schema: dict[str, Any]) -> str:
        """The model's reply. A server may ignore the schema, so the caller must check it."""
        try:
            # The timeouts of an HTTP library start again with every byte, so this one is our own.
            body = asyncio.run(asyncio.wait_for(self._ask(messages, schema), self.endpoint.timeout))
            return _Completion.model_validate_json(body).choices[0].message.content
        except TimeoutError:
            raise SecondReaderError(f"it did not answer in {self.endpoint.timeout:g} s") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise SecondReaderError(f"it could not be reached ({type(error).__name__})") from None
        except ValidationError:
            raise SecondReaderError("its reply is not a chat completion") from None

    async def _ask(self, messages: list[dict[str, str]], schema: dict[str, Any]) -> bytes:
        """Ask, and ask again without any option that the server names in refusing."""
        wrapped = {"name": "findings", "strict": True, "schema": schema}
        request: dict[str, Any] = {
            "model": self.endpoint.model,
            "messages": messages,
            "max_tokens": MAX_TOKENS,
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": wrapped},
        }
        refused = self._refused
        while True:
            sent = {name: value for name, value in request.items() if name not in refused}
            for name in refused:
                sent |= _FALLBACKS[name]
            status, body = await self._post(sent)
            if status == HTTPStatus.OK:
                self._refused = refused
                return body
            named = [name for name in _FALLBACKS if name in sent and name.encode() in body]
            if not named or status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
                advice = f": {_ADVICE[status]}" if status in _ADVICE else ""
                raise SecondReaderError(f"it answered with status {status}{advice}")
            refused = [*refused, named[0]]

    async def _post(self, request: dict[str, Any]) -> tuple[int, bytes]:
        url = f"{self.endpoint.url}/chat/completions"
        # Uncompressed, so that the limit on what is read also bounds the memory used.
        headers = {"Accept-Encoding": "identity"}
        if self.endpoint.key:
            headers["Authorization"] = f"Bearer {self.endpoint.key}"
        body = bytearray()
        # A redirect would send the answer somewhere that the school did not name.
        async with (
            httpx.AsyncClient(timeout=None, follow_redirects=False) as client,
            client.stream("POST", url, json=request, headers=headers) as response,
        ):
            async for piece in response.aiter_raw():
                body += piece
                if len(body) > MAX_REPLY_BYTES:
                    raise SecondReaderError(f"its reply is over {MAX_REPLY_BYTES // 1024} KB")
        return response.status_code, bytes(body)
