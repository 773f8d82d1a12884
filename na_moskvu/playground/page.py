"""The chat page's side of the server: its files, its live feed and what a visitor can do."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from aiohttp import web

from na_moskvu.playground.content import MAX_TEXT
from na_moskvu.playground.markup import utf16_length
from na_moskvu.playground.model import Json, Message
from na_moskvu.playground.user import User
from na_moskvu.playground.world import World

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
# Spelled out, because the system's own table may call a script plain text.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# About as long as a real client shows its spinner.
ANSWER_SECONDS = 15


class ChatPage:
    def __init__(self, world: World, users: Mapping[int, User], visitor: User) -> None:
        self._world = world
        self._users = users
        self._visitor = visitor
        self._assets = {path.name: path for path in STATIC.iterdir()}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._asset),
            web.get("/static/{name}", self._asset),
            web.get("/page/feed", self._feed),
            web.get("/page/files/{id}", self._file),
            web.post("/page/send", self._send),
            web.post("/page/tap", self._tap),
        ]

    async def _asset(self, request: web.Request) -> web.FileResponse:
        self._user(request)
        path = self._assets.get(request.match_info.get("name", "index.html"))
        if path is None or path.suffix not in CONTENT_TYPES:
            raise web.HTTPNotFound(text="Такого файла нет.")
        content_type = f"{CONTENT_TYPES[path.suffix]}; charset=utf-8"
        return web.FileResponse(path, headers={"Content-Type": content_type})

    async def _file(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound(text="Такого файла нет.")
        # A file's id is the hash of its content, so a copy never goes stale.
        headers = {"Cache-Control": "max-age=86400, immutable"}
        if file.size:
            kind = "image/png" if file.content.startswith(b"\x89PNG") else "image/jpeg"
        else:
            kind = "application/octet-stream"
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(file.name)}"
        return web.Response(body=file.content, content_type=kind, headers=headers)

    async def _send(self, request: web.Request) -> web.Response:
        user = self._user(request)
        text = _field(await _body(request), "text", str).strip()
        if not text:
            raise web.HTTPBadRequest(text="Сообщение пустое.")
        if utf16_length(text) > MAX_TEXT:
            raise web.HTTPBadRequest(text=f"Сообщение длиннее {MAX_TEXT} знаков.")
        user.unblock()
        return web.json_response({"id": user.send(text).id})

    async def _tap(self, request: web.Request) -> web.Response:
        """Replies when the bot has answered the tap, or has taken too long."""
        user = self._user(request)
        body = await _body(request)
        message = user.chat.by_id.get(_field(body, "message", int))
        if message is None:
            raise web.HTTPNotFound(text="Этого сообщения уже нет.")
        tap = user.tap(message, _field(body, "data", str))
        with suppress(TimeoutError):
            await self._world.changes.until(lambda: tap.answered, ANSWER_SECONDS)
        return web.json_response({"answered": tap.answered, "text": tap.text, "alert": tap.alert})

    async def _feed(self, request: web.Request) -> web.WebSocketResponse:
        user = self._user(request)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        sender = asyncio.create_task(self._send_changes(socket, user))
        try:
            async for _ in socket:
                pass
        finally:
            sender.cancel()
        return socket

    async def _send_changes(self, socket: web.WebSocketResponse, user: User) -> None:
        """Send the whole chat, and after that only the messages that changed."""
        shown: Json = {"messages": {}}

        def news() -> Json:
            view = self._view(user)
            return {} if view == shown else view

        with suppress(ConnectionError):
            while True:
                view = await self._world.changes.until(news, None)
                messages, known = view["messages"], shown["messages"]
                changed = [each for key, each in messages.items() if known.get(key) != each]
                await socket.send_json({**view, "order": list(messages), "messages": changed})
                shown = view

    def _view(self, user: User) -> Json:
        return {
            "title": self._world.bot.first_name,
            "description": self._world.description(),
            "commands": self._world.menu(user.chat),
            "messages": {message.id: _shown(message, user) for message in user.chat.messages},
        }

    def _user(self, request: web.Request) -> User:
        try:
            return self._users[int(request.query.get("user", self._visitor.id))]
        except (KeyError, ValueError):
            raise web.HTTPNotFound(text="Такого пользователя нет.") from None


def _shown(message: Message, viewer: User) -> Json:
    return {**message.to_json(), "own": message.sender == viewer.account}


async def _body(request: web.Request) -> Any:
    try:
        body = json.loads(await request.read())
        # A lone surrogate is valid JSON, but not text that a client can send.
        json.dumps(body, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest(text="Тело запроса должно быть JSON в UTF-8.") from None
    return body


def _field(body: Any, name: str, kind: type[T]) -> T:
    value = body.get(name) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        raise web.HTTPBadRequest(text=f"В запросе нет поля «{name}» нужного типа.")
    return value
