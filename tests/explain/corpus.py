"""Damages texts with Python's own codecs, and prints one JSON case a line.

corpus.py SEED COUNT FILE           texts from a file, one a line
corpus.py SEED COUNT FOLDER HALF    texts from the gettext catalogues under a folder;
                                    HALF is "tuning" or "held-out"
corpus.py links FOLDER...           the URLs that documents under the folders link to, as they are
corpus.py texts FOLDER HALF         the texts of each language under the folder, as one JSON object
"""

import base64
import json
import random
import re
import struct
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import quote, quote_plus, unquote, unquote_plus

LANGUAGES = ["zh_CN", "zh_TW", "ja", "ko", "fr", "de", "es", "pt_BR", "fi", "cs", "ru", "vi"]
DOCUMENTS = [".md", ".rst", ".html", ".rs", ".ts"]
REPLACEMENT = "\ufffd"


def percent(text: str, charset: str = "utf-8") -> str:
    return quote(text, safe="", encoding=charset)


def percent_u(text: str) -> str:
    """ECMAScript's escape(), annex B.2.1.1."""
    units = struct.iter_unpack(">H", text.encode("utf-16-be"))
    return "".join(
        f"%u{unit:04X}" if unit > 0xFF else quote(bytes([unit]), safe="@*+/") for (unit,) in units
    )


def misread(text: str, read_as: str, written_in: str = "utf-8") -> str:
    return text.encode(written_in).decode(read_as)


# Each raises UnicodeError for a text on which it would lose something.
REVERSIBLE: dict[str, Callable[[str], str | bytes]] = {
    "never decoded": percent,
    "never decoded, form": quote_plus,
    "encoded twice": lambda t: percent(percent(t)),
    "encoded three times, form": lambda t: quote_plus(quote_plus(quote_plus(t))),
    "GBK escapes": lambda t: percent(t, "gbk"),
    "Big5 escapes": lambda t: percent(t, "big5"),
    "EUC-JP escapes": lambda t: percent(t, "euc-jp"),
    "EUC-KR escapes": lambda t: percent(t, "euc-kr"),
    "Latin-1 escapes": lambda t: percent(t, "latin-1"),
    "%uXXXX": percent_u,
    "UTF-8 read as Latin-1": lambda t: misread(t, "latin-1"),
    "UTF-8 read as Windows-1252": lambda t: misread(t, "cp1252"),
    "UTF-8 read as GBK": lambda t: misread(t, "gbk"),
    "GBK read as Latin-1": lambda t: misread(t, "latin-1", "gbk"),
    "bytes cast to chars": lambda t: "".join(chr(b | 0xFF00 if b > 127 else b) for b in t.encode()),
    "raw GBK bytes": lambda t: t.encode("gbk"),
    "GBK escapes, encoded twice": lambda t: percent(percent(t, "gbk")),
    "%uXXXX, encoded again": lambda t: percent(percent_u(t)),
    "read as Latin-1, then encoded": lambda t: percent(misread(t, "latin-1")),
    "read as GBK, then encoded twice": lambda t: percent(percent(misread(t, "gbk"))),
    "read as Latin-1 twice": lambda t: misread(misread(t, "latin-1"), "latin-1"),
    "read as Windows-1252, then pasted": lambda t: misread(t, "cp1252").replace("\xa0", " "),
}

# Each loses something wherever its result holds the mark beside it.
IRREVERSIBLE: dict[str, tuple[Callable[[str], str], str]] = {
    "GBK read as UTF-8": (lambda t: unquote(percent(t, "gbk")), REPLACEMENT),
    "锟斤拷": (lambda t: unquote(percent(t, "gbk")).encode().decode("gbk", "replace"), "锟斤拷"),
    "question marks": (lambda t: t.encode("latin-1", "replace").decode("latin-1"), "??"),
    "read as GBK, bytes lost": (lambda t: t.encode().decode("gbk", "replace"), REPLACEMENT),
}


def messages(catalogue: Path) -> Iterator[str]:
    """The translations of a little-endian .mo file that is in UTF-8."""
    data = catalogue.read_bytes()
    magic, _, count, _, table = struct.unpack_from("<5I", data)
    if magic == 0x950412DE and b"charset=utf-8" in data.lower():
        for length, start in struct.iter_unpack("<2I", data[table + 8 : table + 8 * count]):
            yield from re.split("[\0\n]", data[start : start + length].decode())


def catalogue_texts(folder: Path, half: str, language: str) -> list[str]:
    files = sorted(folder.glob(f"{language}/LC_MESSAGES/*.mo"))
    wanted = ["tuning", "held-out"].index(half)
    chosen = [file for file in files if zlib.crc32(file.name.encode()) % 2 == wanted]
    return sorted({text.strip() for file in chosen for text in messages(file)} - {""})


def cases(group: str, texts: list[str], count: int, rng: random.Random) -> Iterator[tuple]:
    """Yields kind, expectation, group, input and original."""
    for text in rng.sample(texts, min(len(texts), 10 * count)):
        yield "clean text", "clean", group, text, text
    # Values are short, so half of the texts are cut down to their first two to four characters.
    values = [text for text in texts if not text.isascii() and len(text) <= 60]
    values = rng.sample(values, min(len(values), count))
    short = [text[: rng.randint(2, 4)].strip() for text in values]
    for text in values + [text for text in short if not text.isascii()]:
        yield from damaged(group, text, rng)


def damaged(group: str, text: str, rng: random.Random) -> Iterator[tuple]:
    is_chinese = any("\u4e00" <= c <= "\u9fff" for c in text) and not re.search("[ぁ-ヶ]", text)
    is_japanese, is_korean = re.search("[ぁ-ヶ]", text), re.search("[가-힣]", text)
    written_in = {"GBK": is_chinese, "Big5": is_chinese, "EUC-JP": is_japanese, "EUC-KR": is_korean}
    for kind, damage in REVERSIBLE.items():
        legacy = [fits for name, fits in written_in.items() if name in kind]
        try:
            result = damage(text)
        except UnicodeError:
            continue
        if all(legacy) and ("%u" not in kind or max(text) > "\xff"):
            yield kind, "restored", group, result, text
    for kind, (lose, mark) in IRREVERSIBLE.items():
        if is_chinese and text.encode("gbk", "ignore").decode("gbk") == text and mark in lose(text):
            yield kind, "lost", group, lose(text), text
    if re.search("[а-я]{2}", text) and text.encode("gbk", "ignore").decode("gbk") == text:
        yield "Cyrillic in GBK", "restored", group, percent(text, "gbk"), text
    for charset in ["cp1251", "koi8-r"] if re.search("[а-я]{2}", text) else []:
        wire = quote(text, safe="", encoding=charset, errors="ignore")
        yield "a charset that is not tried", "uncertain", group, wire, text
    wire = percent(text)
    cut = wire[: wire.rindex("%") + rng.randint(0, 2)]
    if cut.count("%") > 1 and (wire[len(cut)] != "%" or REPLACEMENT in unquote(cut)):
        yield "cut short", "lost", group, cut, text


def base64_cases(count: int, rng: random.Random) -> Iterator[tuple]:
    for _ in range(count):
        text = base64.b64encode(rng.randbytes(rng.choice([12, 16, 20, 24, 32, 48, 64]))).decode()
        yield "valid base64", "clean", "base64", text, text
        if "+" in text:
            spaced = unquote_plus(text)
            yield "+ lost from base64", "restored", "base64", spaced, text
            yield "+ lost from base64, then encoded", "restored", "base64", percent(spaced), text


def url_cases(folders: list[str]) -> Iterator[tuple]:
    """The URLs with a query, a fragment or an escape that documents under the folders link to."""
    link = re.compile(r"""(?:\]\(|href="|<)(https?://[\w.-]+/[!#-'*-;=?-Z_a-z~]+)[)">]""")
    files = [file for it in folders for file in Path(it).rglob("*") if file.suffix in DOCUMENTS]
    texts = (file.read_text("utf-8", "replace") for file in files if file.is_file())
    for url in sorted({url.replace("&amp;", "&") for text in texts for url in link.findall(text)}):
        if re.search("[?#%]", url):
            yield "linked URL", "clean", "links", url, url


def show(cases: Iterator[tuple]) -> None:
    for kind, expected, group, given, original in cases:
        data = given if isinstance(given, bytes) else given.encode()
        case = {"kind": kind, "expected": expected, "group": group, "original": original}
        print(json.dumps({**case, "input": {"hex": data.hex()}}))


def main() -> None:
    if sys.argv[1] == "links":
        show(url_cases(sys.argv[2:]))
        return
    if sys.argv[1] == "texts":
        folder = Path(sys.argv[2])
        every = {it.name: catalogue_texts(folder, sys.argv[3], it.name) for it in folder.iterdir()}
        print(json.dumps({name: texts for name, texts in sorted(every.items()) if texts}))
        return
    rng, count, source = random.Random(int(sys.argv[1])), int(sys.argv[2]), Path(sys.argv[3])
    if source.is_dir():
        groups = {name: catalogue_texts(source, sys.argv[4], name) for name in LANGUAGES}
    else:
        groups = {source.stem: source.read_text("utf-8").splitlines()}
    sources = [cases(group, texts, count, rng) for group, texts in groups.items()]
    for source_of_cases in [*sources, base64_cases(5 * count, rng)]:
        show(source_of_cases)


if __name__ == "__main__":
    main()
