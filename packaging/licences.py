"""usage: licences.py TARGET... > FILE

Prints the licences of the libraries that are built into the game for those targets.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"(licen[cs]e|unlicense|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)
# The Boost licence asks for no notice in a compiled program.
NEEDS_NO_TEXT = {"BSL-1.0"}
RULE = "=" * 80
PREFACE = """\
These libraries are built into Hoverslam, unchanged. The source of each is in
Rust's package registry, under the name and version given here.
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def built_in(targets: list[str]) -> set[tuple[str, str]]:
    """Names and versions, without what runs only during the build."""
    flags = ["--locked", "--all-features", "--edges=normal,no-proc-macro", "--prefix=none"]
    tree = output("cargo", "tree", *flags, *(f"--target={target}" for target in targets))
    return set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))


def licence_files(folder: Path) -> list[Path]:
    """Those in subfolders cover the code and data of others that the library carries."""
    files = (path for path in folder.rglob("*") if path.is_file() and LICENCE_FILE.match(path.name))
    return sorted(path for path in files if "tests" not in path.relative_to(folder).parts)


def standard_texts(name: str, licence: str) -> list[Path]:
    """For a library that names its licence and carries no copy. Rust comes with the usual texts."""
    folder = Path(output("rustc", "--print=sysroot").strip(), "share/doc/rust/licenses")
    files = [folder / f"{word}.txt" for word in re.findall(r"[\w.-]+", licence)]
    found = [path for path in files if path.is_file()]
    if not found and licence not in NEEDS_NO_TEXT:
        sys.exit(f"error: {name} carries no text of its licence, {licence}, and {folder} has none")
    return found


def main(targets: list[str]) -> None:
    wanted = built_in(targets)
    packages = json.loads(output("cargo", "metadata", "--locked", "--all-features", "--format-version=1"))["packages"]
    # Many libraries share a text, which is printed once.
    users: dict[str, list[str]] = defaultdict(list)
    print(PREFACE)
    for package in packages:
        if not package["source"] or (package["name"], package["version"]) not in wanted:
            continue
        name, folder = f"{package['name']} {package['version']}", Path(package["manifest_path"]).parent
        authors = ", ".join(author.split(" <")[0] for author in package["authors"])
        print(f"{name} ({package['license']})" + (f", by {authors}" if authors else ""))
        files = licence_files(folder)
        if not any(path.parent == folder for path in files):
            files += standard_texts(name, package["license"])
        for text in dict.fromkeys(path.read_text(encoding="utf-8").strip("\n") for path in files):
            users[text].append(name)
    for text, names in users.items():
        print("", RULE, *names, RULE, "", text, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
