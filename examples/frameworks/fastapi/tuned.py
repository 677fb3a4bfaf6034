"""The same app with the setting that urlconform suggests."""

from echo import app
from starlette.convertors import PathConvertor, register_url_convertor


class AnyText(PathConvertor):
    regex = r"[\s\S]+"


register_url_convertor("text", AnyText())


@app.get("/segment/{value:text}")
async def segment(value: str) -> object:
    return {"value": value}
