"""A request's body, plain or multipart, and how it becomes or changes a message."""

import json
import re
from dataclasses import dataclass, field, replace

from aiohttp import BodyPartReader, web

from harness.loopback import limits
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import (
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    SILENT,
    Attachment,
    Channel,
    Json,
    Message,
    User,
)

_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}


@dataclass(frozen=True)
class Draft:
    body: Json
    uploads: dict[str, Attachment] = field(default_factory=dict)  # by the n of `files[n]`

    def as_message(self, channel: Channel, author: User) -> Message:
        message = Message(channel, author, flags=self.body.get("flags", 0) & (EPHEMERAL | SILENT))
        self.apply_to(message)
        if not message.flags & SILENT:
            pinging = message.text if message.is_layout else message.content
            message.pinged = _pinged(pinging, self.body.get("allowed_mentions"))
        return message

    def apply_to(self, message: Message) -> None:
        """Change the fields that the body names, or none at all if it is refused."""
        limits.check_message(self.body)
        content = (self.body.get("content", message.content) or "").strip()
        embeds = self.body.get("embeds", message.embeds) or []
        components = self.body.get("components", message.components) or []
        attachments = self._attachments(message.attachments)
        if not (content or embeds or components or attachments):
            raise ApiError(Refusal.EMPTY_MESSAGE)
        flags = message.flags | self.body.get("flags", 0) & COMPONENTS_V2  # it never comes off
        if flags & COMPONENTS_V2:
            deferred_upload = message.loading and self.uploads  # as others report of Discord
            limits.require(not deferred_upload, "a deferred reply cannot become V2 with an upload")
            limits.require(not (content or embeds), "a V2 message has no content or embeds")
            limits.check_layout(components, [file.filename for file in attachments])
        else:
            limits.check_classic(components)
        message.content, message.embeds = content, embeds
        message.components, message.attachments = components, attachments
        message.flags = flags & ~LOADING

    def _attachments(self, existing: list[Attachment]) -> list[Attachment]:
        if "attachments" not in self.body:
            return [*existing, *self.uploads.values()]
        listed = {str(entry["id"]): entry for entry in self.body["attachments"] or ()}
        kept = [file for file in existing if str(file.id) in listed]
        return kept + [
            replace(file, description=listed.get(number, {}).get("description"))
            for number, file in self.uploads.items()
        ]


_DRAFT = web.RequestKey("draft", Draft)


async def read_draft(request: web.Request) -> Draft:
    """Kept with the request, since a multipart body can be read only once."""
    if _DRAFT not in request:
        request[_DRAFT] = await _read(request)
    return request[_DRAFT]


async def _read(request: web.Request) -> Draft:
    if request.content_type != "multipart/form-data":
        return Draft(await request.json())
    body: Json = {}
    uploads = {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader) and part.name
        data = await part.read()
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            number = part.name.removeprefix("files[").removesuffix("]")
            uploads[number] = _upload(part.filename or "", data)
    return Draft(body, uploads)


def _upload(filename: str, data: bytes | bytearray) -> Attachment:
    if len(data) > limits.UPLOAD_BYTES:
        raise ApiError(Refusal.TOO_LARGE)
    kinds = (kind for signature, kind in _SIGNATURES.items() if data.startswith(signature))
    return Attachment(filename, len(data), next(kinds, "application/octet-stream"), None)


def _pinged(content: str, allowed: Json | None) -> frozenset[int]:
    mentioned = frozenset(map(int, re.findall(r"<@!?(\d+)>", content)))
    if allowed is None or "users" in allowed.get("parse", ()):
        return mentioned
    return mentioned & set(map(int, allowed.get("users", ())))
