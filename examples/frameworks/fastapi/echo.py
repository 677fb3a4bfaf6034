from typing import Annotated

from fastapi import FastAPI, Query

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
