"""Wrong on purpose: `url_for` escapes nothing, and the redirect leaves "?", "#" and "%" bare."""

from echo import app
from fastapi import Request, Response
from fastapi.responses import RedirectResponse


@app.get("/faulty")
async def faulty(request: Request, q: str) -> Response:
    return RedirectResponse(request.url_for("segment", value=q))
