"""One person's tokens: the browser's spare copy, and the merging of two."""

from fastapi import APIRouter, Request, Response

from kaido.server import bodies
from kaido.server.calls import Call
from kaido.tables.actions import personal
from kaido.tables.model import schemas

router = APIRouter(tags=["players"])

COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow


@router.post("/session")
async def keep_token(call: Call, request: Request, response: Response) -> schemas.Session:
    """Keep the caller's token in a cookie, or with no token give back the one that it keeps.

    Safari clears a page's own storage after a week, but not a cookie that the server has set. No
    other call reads the cookie, so it cannot be made to act for the player.
    """
    # Cookies ignore ports, so two servers on one host each need a name of their own.
    name = f"kaido-{request.url.port}" if request.url.port else "kaido"
    token = await personal.first_known(call.tables, call.token, request.cookies.get(name))
    if token:
        response.set_cookie(
            name,
            token,
            max_age=COOKIE_SECONDS,
            path=request.url.path,
            secure=request.headers.get("origin", str(request.url)).startswith("https:"),
            httponly=True,
            samesite="strict",
        )
    return {"token": token}


@router.post("/merges", status_code=204)
async def merge_players(body: bodies.OtherToken, call: Call) -> None:
    """Make the caller and the holder of another token one player. Both tokens go on working."""
    await personal.merge(call.tables, call.player, body.token)
