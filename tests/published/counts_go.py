"""Counts the methods of published Go clients that put text into a URL, from their source."""

import re
import subprocess
from collections.abc import Callable
from pathlib import Path

OSS = "github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss"


def package_source(folder: Path, package: str) -> str:
    command = ["go", "list", "-f", '{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}', package]
    files = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
    return "\n".join(Path(file).read_text(encoding="utf-8") for file in files.splitlines())


def oss(folder: Path) -> set[str]:
    """The methods that take a bucket, or a request with a string for the path or the query.

    A field's tag says where it goes. The bucket, tagged `host`, is in the path when the endpoint is
    an IP address. The paginators' constructors send nothing, and count as one `NextPage`.
    """
    source = package_source(folder, OSS)
    structs = re.findall(r"^type (\w+) struct \{\n(.*?)^\}", source, re.M | re.S)
    in_url = re.compile(r'string\s+`input:"(host|path|query),')
    requests = {name for name, fields in structs if in_url.search(fields)}
    methods = re.findall(r"^func \(\w+ \*Client\) ([A-Z]\w*)\((.*)", source, re.M)
    # These two take any operation's request.
    return {"Presign", "InvokeOperation"} | {
        "NextPage" if name.endswith("Paginator") else name
        for name, signature in methods
        if "bucket string" in signature or requests & set(re.findall(r"request \*(\w+)", signature))
    }


COUNTS: dict[str, Callable[[Path], set[str]]] = {"oss-go": oss}
