"""What oss2, Alibaba Cloud's SDK for OSS, would sign. It needs no real key to say so."""

from urllib.parse import unquote, urlsplit

from oss2 import AuthV4
from oss2.http import Request

BUCKET = "bucket"


def canonical_request(key: str, pairs: list[tuple[str, str]]) -> list[str]:
    request = Request("GET", "https://sign.example/", params=dict(pairs))
    # The SDK has no public way to the text that it signs.
    build = AuthV4("id", "secret")._ProviderAuthV4__get_canonical_request
    return build(request, BUCKET, key, None).split("\n")


def canonical_query(pairs: list[tuple[str, str]]) -> str:
    return canonical_request("", pairs)[2]


def canonical_key(url: str) -> str:
    """The SDK is given an object's key, where a URL has it encoded."""
    key = unquote(urlsplit(url).path.removeprefix("/"), errors="strict")
    return canonical_request(key, [])[1].removeprefix(f"/{BUCKET}")
