#!/usr/bin/env python3
"""Write catalog/schema/ from the vendors' published schemas; docs/internals/catalog.md describes both."""

import argparse
import functools
import gzip
import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
PROVIDERS = ("alicloud", "huaweicloud", "baiducloud")
KINDS = {
    "string": "string",
    "ip": "string",
    "password": "string",
    "secret": "string",
    "integer": "integer",
    "int": "integer",
    "number": "number",
    "float": "number",
    "boolean": "bool",
    "bool": "bool",
    "list": "list",
    "set": "list",
    "map": "map",
    "dict": "map",
    "anyDict": "map",
}
ROS_REF_KINDS = {"String": "string", "Integer": "integer", "Map": "map"}
QUIRKS = {
    "drifts": "drifts",
    "may_drift": "may_drift",
    "sent_unset": "sent_unset",
    "not_at_create": "not_at_create",
    "suppressed_by": "suppressed",
}
BOUNDS = ("min", "max", "min_length", "max_length")


def field(kind: str, **facts: Any) -> Json:
    """A field with its false and empty entries left out, except for a default."""
    kept = {
        name: fact
        for name, fact in facts.items()
        if fact is not None and (name == "default" or (fact is not False and fact not in ([], {})))
    }
    return ({} if kind == "any" else {"is": kind}) | kept


def ros_field(spec: Json) -> Json:
    members = {name: ros_field(member) for name, member in spec.get("properties", {}).items()}
    return field(
        "record" if members else KINDS.get(spec.get("type", ""), "any"),
        required=spec.get("required"),
        deprecated=spec.get("legacy"),
        default=spec.get("default"),
        one_of=spec.get("allowed"),
        **{name: spec.get(name) for name in BOUNDS},
        of=ros_field(spec["items"]) if "items" in spec else None,
        fields=members,
    )


def ros_identity(spec: Json) -> Json:
    kind = spec.get("ref", {}).get("type", "").removesuffix(" | Null")
    if item := re.fullmatch(r"List\[(\w+)]", kind):
        return field("list", of=field(ROS_REF_KINDS[item[1]]))
    return field(ROS_REF_KINDS.get(kind, "any"))


def members_of(shape: Json) -> Json:
    members: Json = (shape.get("of") or shape).get("fields", {})
    return members


def add_described_defaults(properties: Json, defaults: Json) -> None:
    for path, default in defaults.items():
        first, *rest = path.split(".")
        spec = functools.reduce(lambda holder, step: members_of(holder)[step], rest, properties[first])
        spec |= {"default": default, "described": True}


def ros_types(reference: Json) -> Iterator[tuple[str, Json]]:
    described = json.loads((ROOT / "catalog/defaults/ros.json").read_text(encoding="utf-8"))["defaults"]
    for name, spec in (reference["types"] | reference["types_without_properties"]).items():
        properties = {key: ros_field(member) for key, member in spec.get("properties", {}).items()}
        properties |= {key: field("any", unattested=True) for key in spec.get("unlisted_properties", [])}
        add_described_defaults(properties, described.get(name, {}))
        attributes: Json = {"Ref": ros_identity(spec)} | {key: {} for key in spec["attributes"]}
        entry = {"type": name, "properties": properties, "attributes": attributes}
        yield name.split("::")[1], entry | ({} if "properties" in spec else {"partial": True})


def documented_field(spec: Json, data_types: Json) -> Json:
    """A field of AOS or COS, whose references share one format."""
    kind = spec["type"]
    default = spec.get("default")
    # AOS does not enforce a constraint that its manual marks as disabled.
    is_enforced = spec.get("allowed_evidence") in (None, "doc") and "flagged disable" not in spec.get("note", "")
    allowed = spec.get("allowed") if is_enforced else None
    shape: Json
    if item := re.fullmatch(r"list<(.+)>", kind):
        shape = field("list", of=documented_field({"type": item[1], "allowed": allowed}, data_types))
        allowed = None
    elif kind in data_types:
        members = documented_fields(data_types[kind]["properties"], data_types)
        shape = field("record", fields=members, partial=not data_types[kind]["complete"])
    else:
        shape = field("string" if kind.startswith("HuaweiCloud.") else KINDS.get(kind, "any"))
    return shape | field(
        "any",
        required=spec.get("required"),
        default=None if "unset" in json.dumps(default) else default,
        one_of=allowed,
        sensitive=kind in ("password", "secret"),
        unattested=spec.get("evidence") == "inferred",
    )


def documented_fields(specs: Json, data_types: Json) -> Json:
    return {name: documented_field(spec, data_types) for name, spec in specs.items()}


def documented_types(reference: Json, edition: str | None = None) -> Iterator[tuple[str, Json]]:
    for name, spec in reference["types"].items():
        # A type that only the 2019 format of COS has is listed without V3 properties.
        is_2019_only = spec.get("legacy") and not spec["properties"]
        if tables := spec[edition] if edition else not is_2019_only and spec:
            entry = {
                key: documented_fields(tables[key], reference["data_types"]) for key in ("properties", "attributes")
            }
            yield re.split(r"::|\.", name)[1], {"type": name} | entry | ({} if spec["complete"] else {"partial": True})


def call_field(shape: Any, is_capitalised: bool) -> Json:
    """A field of a create call: the name of a scalar type, a list of one shape, or a record of shapes."""
    if isinstance(shape, list):
        return field("list", of=call_field(shape[0], is_capitalised))
    if isinstance(shape, dict):
        members = {
            name[0].upper() + name[1:] if is_capitalised else name: call_field(member, is_capitalised)
            | {"unattested": True}
            for name, member in shape.items()
        }
        return field("record", fields=members, partial=True)
    return field(KINDS[shape])


def add_missing(documented: Json, mirrored: Json) -> None:
    for name, member in mirrored.items():
        documented.setdefault(name, member)
        add_missing(members_of(documented[name]), members_of(member))


def cos_types(reference: Json, vocabulary: str) -> Iterator[tuple[str, Json]]:
    """What Baidu's manual shows, and then the other fields of the create call that each type mirrors."""
    is_2019 = vocabulary == "cos2019"
    calls = json.loads((ROOT / "catalog/baidu-create-calls.json").read_text(encoding="utf-8"))["calls"]
    for service, entry in documented_types(reference, "legacy" if is_2019 else None):
        for call in calls:
            if (call["vocabulary"], call["type"]) == (vocabulary, entry["type"]):
                add_missing(entry["properties"], call_field(call["fields"], is_2019)["fields"])
        # Every resource has a plain reference.
        yield service, entry | {"attributes": {"Ref": field("string")} | entry["attributes"]}


def provider_rules(spec: Json) -> Json:
    return {
        "one_of": spec.get("enum"),
        "none_of": spec.get("not_enum"),
        **{name: spec.get(name) for name in (*BOUNDS, "ignore_case", "pattern", "not_pattern", "format")},
        **{
            name: [field("any", **provider_rules(rule)) for rule in spec.get(name, [])] for name in ("any_of", "all_of")
        },
    }


def provider_field(spec: Json) -> Json:
    element = provider_field(spec["elem"]) if "elem" in spec else None
    if "fields" in spec:
        element = field("record", fields=provider_fields(spec))
    sizes = {"min_length": spec.get("min_items"), "max_length": spec.get("max_items")}
    relations = ("conflicts_with", "exactly_one_of", "at_least_one_of", "required_with")
    return field(
        KINDS[spec["type"]],
        required=spec.get("required") and not spec.get("env"),
        read_only=spec.get("implicit") or (spec.get("computed") and not spec.get("optional")),
        unordered=spec["type"] == "set",
        replaces=spec.get("force_new"),
        **{name: spec.get(name) for name in ("block", "sensitive", "deprecated", "default", *relations)},
        **provider_rules(spec) | (sizes if KINDS[spec["type"]] == "list" else {}),
        of=element,
    )


def provider_fields(spec: Json) -> Json:
    return {name: provider_field(member) for name, member in spec["fields"].items() if not member.get("removed")}


def quirks(behaviour: Json, properties: Json) -> Json:
    """The arguments that have each quirk. A scan of the source also finds some that cannot be set."""
    settable = [name for name, spec in properties.items() if not spec.get("read_only")]
    found = {quirk: [name for name in settable if name in behaviour.get(key, [])] for key, quirk in QUIRKS.items()}
    return {quirk: names for quirk, names in found.items() if names}


def provider_types(provider: str, reference: Json, used: set[str]) -> Iterator[tuple[str, Json]]:
    yield "provider", {"provider": provider, "source": reference["source"], "version": reference["version"]}
    for prefix, section in (("", "resources"), ("data.", "data_sources")):
        for name, spec in reference[section].items():
            if prefix + name in used:
                properties = provider_fields(spec)
                if timeouts := {operation: field("string") for operation in spec.get("timeouts", [])}:
                    properties["timeouts"] = field(
                        "list", block=True, max_length=1, of=field("record", fields=timeouts)
                    )
                entry = {"type": prefix + name, "properties": properties}
                behaviour = reference["behaviour"].get(prefix + name, {})
                for argument, siblings in behaviour.get("suppressed_by", {}).items():
                    properties.get(argument, {})["suppressed_by"] = siblings
                facts = field("any", deprecated=spec.get("deprecated"), quirks=quirks(behaviour, properties))
                yield name.split("_")[1], entry | facts


def indexed_types() -> set[str]:
    """The providers have thousands of types; the index holds the commonly used ones, and an archive all."""
    files = [
        *ROOT.glob("catalog/rules/**/*.yaml"),
        *ROOT.glob("catalog/values/*/terraform.yaml"),
        ROOT / "catalog/indexed-types.txt",
    ]
    name = re.compile(rf"(?:data\.)?(?:{'|'.join(PROVIDERS)})_\w+")
    return {found for file in files for found in name.findall(file.read_text(encoding="utf-8"))}


def line(entry: Json) -> str:
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")) + "\n"


def write_archive(folder: Path, provider: str, reference: Json) -> None:
    """Every type of a provider, for those that are not indexed."""
    names = {*reference["resources"], *(f"data.{name}" for name in reference["data_sources"])}
    lines = sorted(line(entry) for _, entry in provider_types(provider, reference, names) if "type" in entry)
    (folder / "all.jsonl.gz").write_bytes(gzip.compress("".join(lines).encode(), compresslevel=6, mtime=0))


def write(folder: Path, entries: Iterator[tuple[str, Json]]) -> None:
    services: defaultdict[str, list[str]] = defaultdict(list)
    for service, entry in entries:
        services[service.lower()].append(line(entry))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for service, lines in services.items():
        (folder / f"{service}.jsonl").write_text("".join(sorted(lines)), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds the published schemas")
    parser.add_argument("--out", type=Path, default=ROOT / "catalog/schema")
    args = parser.parse_args()

    def load(name: str) -> Json:
        loaded: Json = json.loads((args.reference / f"{name}.json").read_text(encoding="utf-8"))
        return loaded

    write(args.out / "ros", ros_types(load("types/alibaba-ros-types")))
    write(args.out / "aos", documented_types(load("types/huawei-aos-types")))
    for vocabulary in ("cos", "cos2019"):
        write(args.out / vocabulary, cos_types(load("types/baidu-cos-types"), vocabulary))
    used = indexed_types()
    behaviour = load("terraform/behaviour")["providers"]
    for provider in PROVIDERS:
        reference = load(f"terraform/{provider}") | {"behaviour": behaviour[provider]}
        write(args.out / provider, provider_types(provider, reference, used))
        write_archive(args.out / provider, provider, reference)


if __name__ == "__main__":
    main()
