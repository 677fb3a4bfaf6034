"""Fetches a published client from its registry into fetched/<name>. Nothing of it runs here."""

import shutil
import subprocess
import sys
from pathlib import Path

FETCHED = Path(__file__).parent / "fetched"
POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>urlconform</groupId><artifactId>published</artifactId><version>0</version>
<dependencies>{}</dependencies></project>
"""
DEPENDENCY = (
    "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
)


def run(folder, *command):
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def java(folder, packages, versions):
    pairs = zip(packages.split(), versions.split())
    dependencies = (DEPENDENCY.format(*package.split(":"), version) for package, version in pairs)
    (folder / "pom.xml").write_text(POM.format("".join(dependencies)))
    goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
    run(folder, "mvn", "--batch-mode", "--quiet", goal, "-DoutputDirectory=.")


def python(folder, package, version):
    quietly = ["--quiet", "--disable-pip-version-check", "--root-user-action=ignore"]
    pip = [sys.executable, "-m", "pip", "install", *quietly]
    run(folder, *pip, "--target", "site-packages", f"{package}=={version}")


def js(folder, package, version):
    (folder / "package.json").write_text("{}\n")
    run(folder, "npm", "install", "--ignore-scripts", "--silent", f"{package}@{version}")


def go(folder, package, version):
    (folder / "go.mod").write_text("module published\n")
    run(folder, "go", "get", f"{package}@{version}")


def php(folder, packages, _):
    """Debian has one version of each. The packages are unpacked and not installed."""
    run(folder, "apt-get", "download", "--quiet", *packages.split())
    for package in folder.glob("*.deb"):
        run(folder, "dpkg-deb", "--extract", package.name, ".")


def fetch(name, language, package, version):
    folder = FETCHED / name
    stamp = folder / ".fetched"
    if stamp.exists() and stamp.read_text() == f"{package} {version}":
        return
    print(f"fetching {package} {version}", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    fetcher = {"java": java, "python": python, "js": js, "go": go, "php": php}[language]
    fetcher(folder, package, version)
    stamp.write_text(f"{package} {version}")
