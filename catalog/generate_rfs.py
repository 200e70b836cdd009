#!/usr/bin/env python3
"""Write catalog/values/huawei/rfs_release.yaml: how the provider release in RFS differs from the one that we describe.

Both releases are read from the provider's git history by the same scan of their schema declarations. What
the scan cannot parse is missing from both, so it is never reported as a difference.
"""

import argparse
import io
import json
import re
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import yaml

CATALOG = Path(__file__).parent
ROOT = "huaweicloud"
HEADER = "# Written by catalog/generate_rfs.py from the tags v{old} and v{new} of {source}.\n"

DECLARATION = re.compile(r"^(?:func (\w+)\(.*?^}|var (\w+) = [^\n]*{\n.*?^})", re.MULTILINE | re.DOTALL)
IMPORT = re.compile(r'^\t(?:(\w+) )?"[^"]*/terraform-provider-huaweicloud/([^"]+)"', re.MULTILINE)
REGISTRATION = re.compile(r'"(huaweicloud_\w+)":\s*([\w.]+)\(')
TOKEN = re.compile(
    r'//[^\n]*|`[^`]*`|"(?P<key>\w+)":|"(?:[^"\\\n]|\\.)*"|(?P<required>Required:\s*true)'
    r"|(?P<name>[\w.]+)|(?P<mark>[{}(),])"
)


class Release:
    """The Go declarations of one tag, by folder and name."""

    def __init__(self, repository: Path, version: str) -> None:
        command = ["git", "-C", str(repository), "archive", f"v{version}", ROOT]
        archive = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        self.declarations: dict[tuple[str, str], tuple[str, dict[str, str]]] = {}
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            for file in files:
                if file.name.endswith(".go") and not file.name.endswith("_test.go"):
                    content = files.extractfile(file)
                    self.add(PurePosixPath(file.name), content.read().decode() if content else "")

    def add(self, path: PurePosixPath, text: str) -> None:
        folders = {alias or PurePosixPath(folder).name: folder for alias, folder in IMPORT.findall(text)}
        folders[""] = str(path.parent)
        for found in DECLARATION.finditer(text):
            signature = found[0].partition("\n")[0]
            if re.search(r"\*?schema\.(Schema|Resource|Provider) ?{$", signature):
                self.declarations[folders[""], found[1] or found[2]] = (found[0].partition("\n")[2], folders)

    def types(self) -> dict[str, dict[str, bool]]:
        """For each type, its fields by dotted path, and whether they are required."""
        text, folders = self.declarations[ROOT, "Provider"]
        data_sources, _, resources = text.partition("DataSourcesMap:")[2].partition("ResourcesMap:")
        return {
            prefix + name: dict(self.fields(constructor, folders, (), frozenset()))
            for prefix, registry in [("", resources), ("data.", data_sources)]
            for name, constructor in REGISTRATION.findall(registry)
        }

    def fields(
        self, name: str, folders: dict[str, str], above: tuple[str, ...], entered: frozenset[tuple[str, str]]
    ) -> Iterator[tuple[str, bool]]:
        """The fields that the declaration `name` puts below the path `above`. A later entry overrides an earlier."""
        package, _, name = name.rpartition(".")
        place = (folders.get(package, ""), name)
        if place in entered or place not in self.declarations:
            return
        text, folders = self.declarations[place]
        depth = 0
        keys: list[tuple[str, int]] = []
        for token in TOKEN.finditer(text):
            path = above + tuple(key for key, _ in keys)
            if token["key"]:
                keys.append((token["key"], depth))
                yield ".".join((*path, token["key"])), False
            elif token["required"]:
                yield ".".join(path), True
            elif token["name"]:
                yield from self.fields(token["name"], folders, path, entered | {place})
            elif token["mark"]:
                depth += (token["mark"] in "{(") - (token["mark"] in "})")
                while keys and (depth < keys[-1][1] or depth == keys[-1][1] and token["mark"] == ","):
                    keys.pop()


def lacking(old: dict[str, bool], new: dict[str, bool]) -> list[str]:
    """Where a whole block is missing, list the block and not its members."""
    missing = new.keys() - old.keys()
    return sorted(path for path in missing if path.rpartition(".")[0] not in missing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path, help="a clone of the huaweicloud provider, with its tags")
    repository = parser.parse_args().repository
    values = CATALOG / "values" / "huawei"
    old_version = yaml.safe_load((values / "rfs.yaml").read_text(encoding="utf-8"))["tables"]["rfs"]["release"]
    described = json.loads((CATALOG / "schema" / ROOT / "provider.jsonl").read_text(encoding="utf-8").splitlines()[0])
    old, new = (Release(repository, version).types() for version in (old_version, described["version"]))

    shared = sorted(old.keys() & new.keys())
    relaxed = {
        name: sorted(path for path, is_required in old[name].items() if is_required and new[name].get(path) is False)
        for name in shared
    }
    lines = [
        HEADER.format(old=old_version, new=described["version"], source=described["source"]) + "version: 1",
        "tables:",
    ]
    lines += ["  # Each type that the release has, with the fields that it lacks.", "  rfs_types:"]
    lines += [f"    {name}: [{', '.join(lacking(old[name], new[name]))}]" for name in shared]
    lines += ["  # The arguments that it requires, and later releases do not.", "  rfs_required:"]
    lines += [f"    {name}: [{', '.join(paths)}]" for name, paths in relaxed.items() if paths]
    (values / "rfs_release.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
