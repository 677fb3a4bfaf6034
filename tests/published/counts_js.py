"""The methods of two JS clients that put text into a URL, by their own schema or source."""

import re
from pathlib import Path


def aws_s3(folder: Path) -> set[str]:
    """The operations whose input has a string that Smithy binds to a label or to the query."""
    file = folder / "node_modules/@aws-sdk/client-s3/dist-es/schemas/schemas_0.js"
    schemas = dict(re.findall(r"^export var (\w+)\$ = \[(.*?)^\];", file.read_text(), re.M | re.S))
    names = set()
    for name, schema in schemas.items():
        # An operation is of kind 9. A member has a type (0 is a string) and traits (1 is a label).
        request = schema.startswith("9,") and re.search(r"\(\) => (\w+)\$", schema)
        if request and re.search(r"\[0, (1\]|\{ \[_hQ\])", schemas[request[1]]):
            names.add(name[0].lower() + name[1:])
    return names


def supabase(folder: Path) -> set[str]:
    """The public methods that write a value after `${this.url}`, themselves or in a private one."""
    names = set()
    for file in (folder / "node_modules/@supabase/storage-js/src/packages").glob("*.ts"):
        code = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", file.read_text(), flags=re.M | re.S)
        heads = r"^  (private |protected )?(?:async )?(\w+)[(<]"
        parts = re.split(heads, code, flags=re.M)[1:]
        methods = list(zip(parts[::3], parts[1::3], parts[2::3]))
        pasted = r"\$\{this\.url\}[^`]*\$\{|this\.url \+ `[^`]*\$\{"
        writers = {name for _, name, body in methods if re.search(pasted, body)}
        for is_hidden, name, body in methods:
            if not is_hidden and writers & {name, *re.findall(r"this\.(\w+)\(", body)}:
                names.add(name)
    return names


COUNTS = {"aws-s3": aws_s3, "supabase": supabase}
