from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import FastAPI, Query, Response
from fastapi.responses import RedirectResponse

app = FastAPI()


@app.get("/segment/{value}")
async def segment(value: str) -> object:
    return {"value": value}


@app.get("/param")
async def param(q: str | None = None) -> object:
    return {"value": q}


@app.get("/list")
async def items(id: Annotated[list[str] | None, Query()] = None) -> object:
    return {"value": id}


@app.get("/open")
async def open_order(id: str) -> Response:
    if id in ("", ".", ".."):
        return Response(status_code=400)
    order = "/orders/" + quote(id, safe="")
    return RedirectResponse("/login?" + urlencode({"next": order}, quote_via=quote))


@app.get("/search")
async def search(q: str) -> Response:
    query = urlencode({"q": q, "page": 2}, quote_via=quote)
    return Response(headers={"Link": f'</search?{query}>; rel="next"'})
