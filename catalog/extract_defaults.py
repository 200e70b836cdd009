#!/usr/bin/env python3
"""Write catalog/defaults/ros.json: the defaults that ROS states only in its property descriptions.

The descriptions are those of Alibaba's ros-cdk-* wheels. docs/internals/catalog.md says which defaults are taken.
"""

import argparse
import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

FOLDER = Path(__file__).resolve().parent / "defaults"
CREDIT = "Facts from the property descriptions of Alibaba Cloud's ROS CDK (Apache-2.0), the ros-cdk-* packages on PyPI"
TYPE_NAME = re.compile(r"ROS resource type `(ALIYUN::\w+::\w+)`")
MENTION = re.compile(r"\bdefaults?\b", re.I)
VALUE = r"(\d+(?=s\b)|[\w./-]*\w)"
UNIT = r"(?: ?(?:s|seconds?|minutes?|days?|[GM]i?B|Mbps))?"
# A whole sentence, or an item of a list of values.
STATEMENTS = (
    re.compile(
        rf"(?:^|[.,;] ?)(?:the )?defaults?(?: value)?(?: is| to)?[ :]+{VALUE}{UNIT}(?=\. |\.?$|, (?:which|in|unit))",
        re.I | re.M,
    ),
    re.compile(rf"(?:^|[ -]){VALUE} ?\(default(?: value)?\)", re.I | re.M),
)
CONDITION = re.compile(r"\b(?:if|when|unless|depends|for)\b", re.I)
NO_VALUE = {"blank", "empty", "null", "none", "no", "value", "is"}


def assembly(wheel: Path) -> Json:
    """The jsii assembly of a wheel, which has the description of every member."""
    with zipfile.ZipFile(wheel) as package:
        packed = package.read(next(name for name in package.namelist() if name.endswith(".jsii.tgz")))
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        member = archive.extractfile("package/.jsii")
        assert member is not None
        loaded: Json = json.load(member)
    return loaded


def named_types(type_: Any) -> Iterator[str]:
    if isinstance(type_, dict):
        yield from [type_["fqn"]] if "fqn" in type_ else named_types(list(type_.values()))
    elif isinstance(type_, list):
        for part in type_:
            yield from named_types(part)


def described(types: Json, interface: str, specs: Json, prefix: str = "") -> Iterator[tuple[str, Json, str]]:
    """The dotted path, the published schema and the description of each property, nested ones too."""
    names = {name.replace("_", "").lower(): name for name in specs}
    for member in types[interface].get("properties", []):
        if (name := names.get(member["name"].replace("_", "").lower())) is None:
            continue
        spec, docs = specs[name], member.get("docs", {})
        yield prefix + name, spec, docs.get("custom", {}).get("Property", "").partition(": ")[2]
        for inner in (fqn for fqn in named_types(member["type"]) if fqn in types):
            yield from described(types, inner, spec.get("items", spec).get("properties", {}), f"{prefix}{name}.")


def descriptions(wheel: Path, reference: Json) -> Iterator[tuple[str, str, Json, str]]:
    types = assembly(wheel)["types"]
    for fqn, declared in types.items():
        found = TYPE_NAME.search(declared.get("docs", {}).get("summary", ""))
        if found and found[1] in reference and declared["name"].startswith("Ros") and fqn + "Props" in types:
            for path, spec, text in described(types, fqn + "Props", reference[found[1]]["properties"]):
                yield found[1], path, spec, text


def stated_default(description: str) -> str | None:
    """The default of a description that names one, under no condition, and says nothing else of defaults."""
    text = re.sub(r"[*`'\"\\]", "", description)
    text = re.sub(r"(?<=\w)\.(?=[A-Z][a-z]+ )", ". ", re.sub(r"(?m)^ +| +$", "", text))
    found = [match for statement in STATEMENTS for match in statement.finditer(text)]
    if len({match[1].lower() for match in found}) != 1 or len(found) != len(MENTION.findall(text)):
        return None
    for match in found:
        sentence = re.split(r"\. |\n", text[: match.start(1)])[-1]
        if CONDITION.search(sentence):
            return None
    return found[0][1]


def typed(word: str, spec: Json) -> Any:
    """The word as a value that the property takes, or None."""
    if spec.get("type") == "boolean":
        return {"true": True, "false": False}.get(word.lower())
    if "allowed" in spec:
        return next((value for value in spec["allowed"] if str(value).lower() == word.lower()), None)
    if spec.get("type") in ("integer", "number") and re.fullmatch(r"-?\d+", word):
        number = int(word)
        return number if spec.get("min", number) <= number <= spec.get("max", number) else None
    return word if spec.get("type") == "string" and word.lower() not in NO_VALUE else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds the published schemas")
    parser.add_argument("wheels", type=Path, help="a folder with the ros-cdk-* wheels")
    args = parser.parse_args()
    reference = json.loads((args.reference / "types/alibaba-ros-types.json").read_text(encoding="utf-8"))["types"]
    refusals = yaml.safe_load((FOLDER / "refused.yaml").read_text(encoding="utf-8"))["refused"]
    refused = {(name, path) for refusal in refusals for name, paths in refusal["of"].items() for path in paths}

    defaults: Json = {}
    wheels = sorted(args.wheels.glob("ros_cdk_*.whl"))
    for wheel in wheels:
        for name, path, spec, text in descriptions(wheel, reference):
            word = None if spec.get("required") or "default" in spec else stated_default(text)
            if word is not None and (value := typed(word, spec)) is not None and (name, path) not in refused:
                defaults.setdefault(name, {})[path] = value
    releases = sorted({wheel.name.split("-")[1] for wheel in wheels})
    result = {"source": CREDIT, "releases": releases, "defaults": defaults}
    (FOLDER / "ros.json").write_text(json.dumps(result, indent=1, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
