#!/usr/bin/env python3
"""Write catalog/imports/<provider>/derived.yaml from the providers' manuals and source.

See docs/internals/catalog.md.
"""

import argparse
import json
import re
from dataclasses import dataclass
from pathlib import Path

import yaml
from derive import CATALOG, Manual, plain
from generate import PROVIDERS, Json, indexed_types

HEADER = "# Written by catalog/derive_imports.py. To correct an id, write it in written.yaml, and run that again.\n"
# Providers store these through helpers that they share, so the source of a type does not show it.
SHARED = {"tags", "region"}
ANSWER = re.compile(r'(fmt\.Sprint\(|fmt\.Sprintf\("%v", )?(id|v|resp\w*(\["\w+"\]|\.\w+)*)(\.\(string\))?\)?')
# The term of an order. A provider that stores one guesses it from the dates, which renewals move.
TERM = re.compile(r"(master_|worker_)?(period(_unit)?|duration|pricing_cycle|sale_cycle)")
BILLING = re.compile(r"charge_type|charging_mode|pay(ment)?_type|payment_timing")
KEY = re.compile(r'\["(\w+)"\]|d\.Get\("(\w+)"\)|(?:request|response)\.(\w+)')


@dataclass
class Checkout:
    """The files of one provider."""

    name: str
    root: Path

    def __post_init__(self) -> None:
        code = self.root / self.name
        registry = (code / "provider.go").read_text(encoding="utf-8")
        self.functions = dict(re.findall(r'"(\w+)": +((?:\w+\.)?[rR]esource\w+)\(\)', registry))
        self.files = {}
        for file in sorted(code.rglob("resource_*.go")):
            if not file.name.endswith("_test.go"):
                package = "" if file.parent == code else f"{file.parent.name}."
                for function in re.findall(r"func (\w+)\(\) \*schema\.Resource", file.read_text(encoding="utf-8")):
                    self.files[package + function] = file

    def manual(self, type_name: str) -> Manual:
        stem = type_name.removeprefix(f"{self.name}_")
        pages = [*self.root.glob(f"website/docs/r/{stem}.*"), *self.root.glob(f"docs/resources/{stem}.md")]
        files = (pages[0] if pages else None, self.files.get(self.functions.get(type_name, "")))
        return Manual(*(file.read_text(encoding="utf-8") if file else "" for file in files))


def agreed_id(manual: Manual, fields: Json) -> str | None:
    """The format that the manual gives, if the source builds the id in the same way."""
    documented = re.findall(r"terraform import +\S+ +[\"']?([^\s\"']+)", manual.text)
    built = set(re.findall(r"d\.SetId\((.+)\)\n", manual.source)) - {'""'}
    if len(set(documented)) != 1 or len(built) != 1 or "ImportStatePassthrough" not in manual.source:
        return None
    shown, code = documented[0], built.pop()
    keys = ["".join(groups) for groups in KEY.findall(code)]

    def holds(argument: str, key: str) -> bool:
        return argument in fields and (plain(argument) == plain(key) or argument in manual.passed_as(key))

    if not re.search("[:/,]|>.+<", shown):
        is_answer = bool(ANSWER.fullmatch(code))
        if len(keys) == 1 and ":" not in code:
            # The answer may hold a new id under the name that the request has for an old one.
            alike = [name for name in fields if plain(name) == plain(keys[0])]
            named = alike or [name for name in fields if holds(name, keys[0]) and not is_answer]
            if len(named) == 1:
                return f"{{{named[0]}}}"
        return "{id}" if is_answer else None
    parts = re.findall(r"<(\w+)>", shown)
    is_joined = ":".join(f"<{part}>" for part in parts) == shown and code.count(":") == len(parts) - 1
    if is_joined and len(parts) == len(keys) and all(map(holds, parts, keys)):
        return ":".join(f"{{{part}}}" for part in parts)
    return None


def replaces(field: Json) -> bool:
    return bool(field.get("force_new")) or any(map(replaces, field.get("fields", {}).values()))


def reading_code(source: str) -> str:
    """The functions that import and read the resource, with those of their file that they call."""
    functions = dict(re.findall(r"^func (?:\(.*?\) )?(\w+)(\(.*?^})", source, re.DOTALL | re.MULTILINE))
    reached = [name for name in re.findall(r"\bRead(?:Context)?: +(\w+),", source) if name in functions]
    if not reached:
        return source
    reached += [name for name in re.findall(r"\bState(?:Context)?: +(\w+)", source) if name in functions]
    for name in reached:
        reached.extend(sorted(functions.keys() & set(re.findall(r"\w+", functions[name])) - set(reached)))
    return "".join(functions[name] for name in reached)


def stored_arguments(source: str) -> set[str]:
    """The arguments that a read stores from the cloud's answer, even if the state has no value for them yet."""
    code = re.sub(r'if [^\n]*d\.GetOk\w*\("(\w+)"\); ok[^\n]*\s*d\.Set\("\1"', "", reading_code(source))
    return set(re.findall(r'd\.Set\(\s*"(\w+)",\s(?!d\.Get\("\1")', code))


def fixed_by_code(source: str) -> set[str]:
    """The arguments whose change the provider's own check of a plan refuses, or turns into a replacement."""
    names = set(re.findall(r'\.ForceNew\("(\w+)', source))
    for variable in re.findall(r"FlexibleForceNew\(\s*(\w+)", source):
        for listed in re.findall(rf"\b{variable} += \[\]string{{(.*?)}}", source, re.DOTALL):
            names.update(re.findall(r'"(\w+)', listed))
    return names


def settable_of(fields: Json) -> Json:
    present = {name: field for name, field in fields.items() if not field.get("removed") and name != "id"}
    return {name: field for name, field in present.items() if field.get("optional") or field.get("required")}


def is_compared_when_unset(field: Json) -> bool:
    return bool(field.get("optional")) and not field.get("computed")


def arguments(manual: Manual, fields: Json) -> Json:
    """Which arguments an import does not bring back, and which cannot change without a replacement."""
    settable, source = settable_of(fields), re.sub(r"(?ms)^\s*(//[^\n]*|/\*.*?\*/)", "", manual.source)
    stored, checked = stored_arguments(source), fixed_by_code(source)
    advised = re.search(r"ignore_changes *= *\[(.*?)\]", manual.text.partition("## Import")[2], re.DOTALL)
    missing = set(re.findall(r"\w+", advised[1])) if advised else set()
    if stored:
        missing |= settable.keys() - stored - SHARED
    if any(map(BILLING.search, settable)):
        missing.update(filter(TERM.fullmatch, settable))
    fixed = {name: field for name, field in settable.items() if replaces(field) or name in checked}
    # If the scan finds no stored argument at all, assume that any may be stored.
    may_differ = stored | SHARED if stored else fixed.keys()
    unset = [
        name
        for name, field in fixed.items()
        if is_compared_when_unset(field) and (name in may_differ or "default" in field)
    ]
    unset += [
        f"{name}.{member}"
        for name, field in fixed.items()
        for member, inner in settable_of(field.get("fields", {})).items()
        if is_compared_when_unset(inner) and replaces(inner)
    ]
    facts = {
        "unread": [name for name in settable if name in missing or settable[name].get("sensitive")],
        "fixed": list(fixed),
        "replace_unset": unset,
    }
    return {key: names for key, names in facts.items() if names}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds the published schemas")
    parser.add_argument("providers", type=Path, help="the folder that holds a checkout of each provider, by its name")
    args = parser.parse_args()
    used = indexed_types()
    for provider in PROVIDERS:
        folder, checkout = CATALOG / "imports" / provider, Checkout(provider, args.providers / provider)
        written = yaml.safe_load((folder / "written.yaml").read_bytes())["imports"]
        resources = json.loads((args.reference / f"terraform/{provider}.json").read_bytes())["resources"]
        imports, facts = {}, {}
        for name in sorted(resources.keys() & (used | written.keys())):
            manual, fields = checkout.manual(name), resources[name]["fields"]
            if not resources[name].get("importable"):
                if "id" in written.get(name, {}):
                    parser.error(f"{name} has an id, but its provider cannot import it")
                continue
            if name not in written:
                if found := agreed_id(manual, fields):
                    imports[name] = {"id": found}
                else:
                    print(f"{name}: no format")
            if found_arguments := arguments(manual, fields):
                facts[name] = found_arguments
        document = {"version": 1, "imports": imports, "arguments": facts}
        text = yaml.dump(document, sort_keys=False, default_flow_style=None, width=120)
        (folder / "derived.yaml").write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
