#!/usr/bin/env python3
"""Fail if modules of one folder of `src/` import each other, directly or through others.

A subfolder counts as one module. An import counts against the module that defines the item, not one that
re-exports it. A module may use its parent's own items, and tests may use anything.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from os.path import commonprefix
from pathlib import Path

# A path such as `super::value::Value`, or a module's path from the crate's root.
RustPath = tuple[str, ...]

LITERAL_OR_COMMENT = re.compile(r"""//[^\n]*|\br(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL)
INLINE_TESTS = re.compile(r"^#\[cfg\([^\n]*\btest\b[^\n]*\]\nmod \w+ \{$.*?^\}$", re.DOTALL | re.MULTILINE)
USE = re.compile(r"\buse ([^;]+);")
QUALIFIED_NAME = re.compile(r"\w+(?:::\w+)+")


def flatten(tree: str) -> Iterator[tuple[str, RustPath]]:
    """Each name that a `use` declaration binds, with its path."""
    prefixes: list[RustPath] = [()]
    for text, delimiter in re.findall(r"([^{},]*)([{},])", tree + ","):
        spelled, _, alias = text.partition(" as ")
        steps = re.findall(r"[\w*]+", spelled)
        path = prefixes[-1] + tuple(step for step in steps if step != "self")
        if delimiter == "{":
            prefixes.append(path)
        elif steps:
            yield alias.strip() or path[-1], path
        if delimiter == "}":
            prefixes.pop()


class Crate:
    def __init__(self, source: Path) -> None:
        self.imports: dict[RustPath, dict[str, RustPath]] = {}
        self.mentions: dict[RustPath, list[RustPath]] = {}
        for file in sorted(source.rglob("*.rs")):
            steps = file.relative_to(source).with_suffix("").parts
            if steps == ("main",) or {"tests", "testing"} & set(steps):
                continue
            module = steps[:-1] if steps[-1] in ("mod", "lib") else steps
            code = INLINE_TESTS.sub("", LITERAL_OR_COMMENT.sub("", file.read_text()))
            imports = [binding for tree in USE.findall(code) for binding in flatten(tree)]
            inline = [tuple(name.split("::")) for name in QUALIFIED_NAME.findall(USE.sub("", code))]
            self.imports[module] = {name: path for name, path in imports if name != path[0]}
            self.mentions[module] = [path for _, path in imports] + inline

    def resolve(self, module: RustPath, path: RustPath) -> RustPath:
        """The module that `path` names or that defines its item; `module` itself for another crate's item."""
        for index, step in enumerate(path):
            if step == "crate":
                module = ()
            elif step == "super":
                module = module[:-1]
            elif (*module, step) in self.imports:
                module = (*module, step)
            elif step in self.imports[module]:
                return self.resolve(module, self.imports[module][step] + path[index + 1 :])
            elif step != "self":
                break
        return module

    def dependencies(self) -> dict[RustPath, dict[RustPath, str]]:
        """For each module, the siblings that it uses, each with one example."""
        graph: dict[RustPath, dict[RustPath, str]] = defaultdict(dict)
        for user, paths in self.mentions.items():
            for path in paths:
                used = self.resolve(user, path)
                depth = len(commonprefix([user, used])) + 1
                if depth <= min(len(user), len(used)):
                    graph[user[:depth]].setdefault(used[:depth], f"{'::'.join(user)} uses {'::'.join(path)}")
        return graph


def cycles(graph: dict[RustPath, dict[RustPath, str]]) -> Iterator[list[str]]:
    """The examples along each cycle. Removes the edges of a cycle from `graph` to find the next."""
    while True:
        try:
            return TopologicalSorter(graph).prepare()
        except CycleError as error:
            modules = error.args[1][::-1]
            yield [graph[user].pop(used) for user, used in zip(modules, modules[1:], strict=False)]


def main() -> int:
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "src"
    crate = Crate(source)
    found = list(cycles(crate.dependencies()))
    for examples in found:
        print("import cycle:", *examples, sep="\n  ")
    print(f"{len(crate.imports)} modules, {len(found)} import cycles")
    return 1 if found or not crate.imports else 0


if __name__ == "__main__":
    sys.exit(main())
