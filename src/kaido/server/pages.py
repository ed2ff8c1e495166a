"""The built page. Any address that is no file's belongs to its router."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

FOLDER = Path(__file__).with_name("page")
NOT_BUILT = (
    "The page is not built, so only the API is served. In kaido's folder, run `make run`, "
    "or `pip install .` with Node 20.19 or later on the PATH."
)


def is_built(folder: Path = FOLDER) -> bool:
    return (folder / "index.html").is_file()


class Pages(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._folder = folder
        # Windows' registry may call these plain text, which a browser would then refuse to run.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        mimetypes.add_type("application/manifest+json", ".webmanifest")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404, "The API has no such call. It is described at /openapi.json.")
        elif is_built(self._folder):
            await super().__call__(scope, receive, send)
        else:
            await PlainTextResponse(NOT_BUILT, 404)(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_asset = scope["path"].startswith("/assets/")  # their names hold a hash of their content
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or is_asset:
                raise
            response = await super().get_response("index.html", scope)
        lasting = "public, max-age=31536000, immutable"
        response.headers["cache-control"] = lasting if is_asset else "no-cache"
        return response
