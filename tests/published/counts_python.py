"""The methods of two Python clients that put text into a URL, by their source or model."""

import ast
import gzip
import json
import re
from pathlib import Path


def kubernetes(folder: Path) -> set[str]:
    """The methods that have a string among the parameters that their serializer puts in the URL."""
    names = set()
    for file in (folder / "site-packages/kubernetes/client/api").glob("*_api.py"):
        (api,) = (it for it in ast.parse(file.read_bytes()).body if isinstance(it, ast.ClassDef))
        methods = {it.name: it for it in api.body if isinstance(it, ast.FunctionDef)}
        for name, method in methods.items():
            serializer = methods.get(f"_{name.removesuffix('_with_http_info')}_serialize")
            code = ast.unparse(serializer) if serializer else ""
            in_url = re.findall(r"_(?:path_params\[.*\] =|query_params\.append\(\(.*,) (\w+)", code)
            types = [it.annotation for it in method.args.args if it.arg in in_url]
            if any(it and "StrictStr" in ast.unparse(it) for it in types):
                names.add(f"{api.name}.{name}")
    return names


def boto3_s3(folder: Path) -> set[str]:
    """The operations that put a string, other than a closed choice, in the path or the query."""
    file = folder / "site-packages/botocore/data/s3/2006-03-01/service-2.json.gz"
    model = json.loads(gzip.decompress(file.read_bytes()))
    shapes = model["shapes"]
    return {
        re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
        for name, operation in model["operations"].items()
        for member in shapes[operation["input"]["shape"]]["members"].values()
        if member.get("location") in ("uri", "querystring")
        and shapes[member["shape"]]["type"] == "string"
        and "enum" not in shapes[member["shape"]]
    }


COUNTS = {"kubernetes": kubernetes, "boto3-s3": boto3_s3}
