#!/usr/bin/env python3
"""Take ROS templates to Terraform, back to ROS, and to Terraform again, and compare the two in real Terraform.

Each resource of the first Terraform must have a twin with the same arguments in the second, and the reverse,
unless a loss or a warning on it explains the difference. Resources are told apart by their arguments, not their labels.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

Json = Any
MADE_UP = re.compile(r"tfcheck[\w-]*")
REFERENCE = re.compile(r"\$\{(?:module\.\w+\.)*((?:data\.)?\w+)\.[\w-]+(?:\[[^\]]*\])?")
OUTCOMES: list[tuple[str, set[str]]] = [
    ("the same", set()),
    ("named by losses", {"loss"}),
    ("named by warnings", {"loss", "warning"}),
]


@dataclass
class Trip:
    source: Path
    folder: Path
    back: Json
    forth: Json


def convert(source: Path, target: str, result: Path) -> Json:
    """The report, or None if nothing was written."""
    report = result.with_name(result.name + ".json")
    command: list[str | Path] = ["convert", source, "--to", target, "-o", result, "--report", report, "--quiet"]
    subprocess.run([os.environ["STACKSHIFT"], *command], capture_output=True)
    return json.loads(report.read_bytes())["files"][0] if result.exists() else None


def travel(source: Path, folder: Path) -> Trip | None:
    folder.mkdir(parents=True)
    if convert(source, "terraform", folder / "first") is None:
        return None
    back = convert(folder / "first", "ros", folder / "template.yml")
    return Trip(source, folder, back, back and convert(folder / "template.yml", "terraform", folder / "second"))


def evaluate(folders: list[Path]) -> Json:
    return json.loads(subprocess.run(["tfcheck", "--values", *folders], capture_output=True).stdout)["results"]


def pass_inputs(values: dict[str, Json], module: Path) -> None:
    """A list comes back as JSON, for which tfcheck would make up a text. A name may have its words joined anew."""
    by_letters = {name.replace("_", ""): value for name, value in values.items() if isinstance(value, list)}
    names = re.findall(r'^variable "(\w+)"', (module / "variables.tf").read_text(), re.MULTILINE)
    given = {name: by_letters[letters] for name in names if (letters := name.replace("_", "")) in by_letters}
    (module / "terraform.tfvars.json").write_text(json.dumps(given))


@cache
def schemas() -> Json:
    return json.loads(Path(os.environ["SHARED"], "reference/terraform/alicloud.json").read_bytes())["resources"]


def deployed(verdict: Json) -> dict[str, tuple[str, Json]]:
    """The type and the arguments of each resource of the cloud, by its address. A default is as good as none."""
    found = {}
    for address, arguments in verdict["values"]["resources"].items():
        own = re.sub(r"^(module\.\w+(\[[^\]]*\])?\.)*", "", address)
        if own.startswith("alicloud_"):
            kind = own.split(".")[0]
            fields = schemas()[kind]["fields"]
            stated = {name: value for name, value in arguments.items() if fields.get(name, {}).get("default") != value}
            text = MADE_UP.sub(lambda word: word[0].replace("-", ""), json.dumps(stated))
            found[address] = (kind, json.loads(REFERENCE.sub(r"${\1", text)))
    return found


def without_twin(own: dict[str, tuple[str, Json]], other: dict[str, tuple[str, Json]]) -> list[str]:
    left = Counter(json.dumps(resource, sort_keys=True) for resource in other.values())
    lone = []
    for address, resource in own.items():
        text = json.dumps(resource, sort_keys=True)
        left[text] -= 1
        lone += [address] if left[text] < 0 else []
    return lone


def explained(trip: Trip, severities: set[str]) -> tuple[set[str], set[str]]:
    """The blocks of the first Terraform and of the second that a finding of such a severity is about."""
    lost = [
        {found["resource"] for found in report["findings"] if found["severity"] in severities}
        for report in (trip.back, trip.forth)
    ]
    first: set[str] = set()
    second: set[str] = set()
    targets = {resource["name"]: resource["targets"] for resource in trip.forth["resources"]}
    for resource in trip.back["resources"]:
        # A part of a resource is dropped with it.
        is_dropped = resource["status"] == "dropped" and bool(lost[0])
        if is_dropped or resource["name"] in lost[0] or lost[1] & set(resource["targets"]):
            first.add(resource["name"])
            second.update(block for name in resource["targets"] for block in targets.get(name, []))
    return first, second


def differences(trip: Trip, verdicts: list[Json], severities: set[str]) -> list[str]:
    first, second = (deployed(verdict) for verdict in verdicts)
    found = []
    for (own, other), excused, which in zip(
        [(first, second), (second, first)], explained(trip, severities), ["first", "second"], strict=True
    ):
        for address in without_twin(own, other):
            if re.sub(r"\[[^\]]*\]", "", address) not in excused:
                found.append(f"{trip.source}: only the {which} Terraform has {address} = {json.dumps(own[address][1])}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take a sample")
    parser.add_argument("--unexplained", type=int, default=0, help="how many trips may differ without a finding")
    parser.add_argument("--keep", type=Path, help="leave the results in this folder")
    args = parser.parse_args()
    sources = sorted(path for path in args.corpus.rglob("*") if path.suffix in (".yml", ".yaml", ".json"))[
        :: args.every
    ]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        work = args.keep or Path(scratch)
        trips = [trip for trip in pool.map(travel, sources, (work / str(at) for at in range(len(sources)))) if trip]
        faults = [f"{trip.source}: its Terraform does not come back" for trip in trips if not trip.forth]
        trips = [trip for trip in trips if trip.forth]
        firsts = evaluate([trip.folder / "first" for trip in trips])
        for trip, first in zip(trips, firsts, strict=True):
            pass_inputs(first["invented"] or {}, trip.folder / "second")
        seconds = evaluate([trip.folder / "second" for trip in trips])
        (work / "verdicts.json").write_text(json.dumps([firsts, seconds]))
    tally: Counter[str] = Counter()
    unexplained: list[str] = []
    for trip, *pair in zip(trips, firsts, seconds, strict=True):
        if pair[1]["status"] == "failed" and pair[1]["stage"] != "plan":
            faults.append(f"{trip.source}: the second Terraform fails: {pair[1]['errors'][:1]}")
        elif any(verdict["status"] != "ok" for verdict in pair):
            tally["not planned to the end"] += 1
        else:
            tally[next((name for name, enough in OUTCOMES if not differences(trip, pair, enough)), "unexplained")] += 1
            unexplained += differences(trip, pair, {"loss", "warning"})
    print(*faults, *unexplained, f"{len(trips)} round trips: {dict(tally)}", sep="\n")
    return int(bool(faults) or tally["unexplained"] > args.unexplained)


if __name__ == "__main__":
    sys.exit(main())
