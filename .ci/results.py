#!/usr/bin/env python3
"""Judge the results of $STACKSHIFT with tools that are not ours: Terraform, tfcheck, TFLint and PyYAML."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import yaml

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
PROJECT = FIXTURES / "project"
CLOUDS = ("alibaba", "huawei", "baidu")
OWN_CLOUDS = dict(zip(("ros", "tosca", "cos"), CLOUDS, strict=True))


def templates(folder: Path) -> list[Path]:
    paths = (path for path in folder.rglob("*") if ".tf" not in path.suffixes and PROJECT not in path.parents)
    return sorted(path for path in paths if path.suffix in (".yml", ".yaml", ".json", ".jsonc"))


def root_modules(folder: Path) -> list[Path]:
    modules = {path.parent for path in folder.rglob("main.tf*")}
    return sorted(module for module in modules if module.parent not in modules)


def clouds_of(source: Path) -> tuple[str, ...]:
    """A fixture in `types/` is for its own cloud's provider alone."""
    return (OWN_CLOUDS[source.parent.parent.name],) if source.parent.name == "types" else CLOUDS


def stackshift(*args: str | Path, text: bytes = b"") -> bytes | None:
    """What the command prints, or None if its input failed."""
    done = subprocess.run([os.environ["STACKSHIFT"], *args, "--quiet"], input=text, capture_output=True)
    if done.returncode not in (0, 1, 3):
        sys.exit(f"stackshift {args} ended with {done.returncode}: {done.stderr.decode()}")
    return None if done.returncode == 1 else done.stdout


def report(*args: str | Path) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "report.json")
        stackshift(*args, "--report", path)
        return json.loads(path.read_bytes())["files"][0]


def name_cache_flavors(folder: Path) -> None:
    """tfcheck makes up flavors that no zone sells, so a cache's look-up would rightly stop the plan."""
    names = re.findall(r'^variable "(\w+_cache_class)"', (folder / "variables.tf").read_text(), re.MULTILINE)
    (folder / "terraform.tfvars.json").write_text(json.dumps(dict.fromkeys(names, "redis.ha.xu1.large.r2.2")))


def terraform_faults(sources: list[Path], work: Path) -> tuple[list[str], dict[str, Any]]:
    """Convert each source for its providers. Give the faults, and the values by "folder-name.cloud"."""
    folders, faults = [], []
    for source in sources:
        for cloud in clouds_of(source):
            folders.append(work / f"{source.parent.name}-{source.stem}.{cloud}")
            if stackshift("convert", source, "--to", "terraform", "--cloud", cloud, "-o", folders[-1]) is None:
                faults.append(f"{source}: nothing is written to {folders[-1]}")
            elif cloud == "huawei":
                name_cache_flavors(folders[-1])
    verdicts = json.loads(subprocess.run(["tfcheck", "--values", *folders], capture_output=True).stdout)["results"]
    faults += [f"{row['directory']}: {row['status']}: {row['errors']}" for row in verdicts if row["status"] != "ok"]
    return faults, {Path(row["directory"]).name: row["values"] for row in verdicts}


def lint_faults(sample: list[Path], work: Path) -> list[str]:
    """`terraform fmt` and TFLint on `work` and on a sample. Terraform that a template wraps is its author's."""
    for number, source in enumerate(sample):
        if b"Aliyun::Terraform" not in source.read_bytes():
            stackshift("convert", source, "--to", "terraform", "--cloud", CLOUDS[number % 3], "-o", work / str(number))
    config = work / "tflint.hcl"
    config.write_text('plugin "terraform" {\n  enabled = true\n  preset  = "recommended"\n}\n')
    commands = [
        ["terraform", "fmt", "-check", "-recursive"],
        ["tflint", "--recursive", "--format=compact", f"--config={config}"],
    ]
    runs = [subprocess.run(command, cwd=work, capture_output=True, text=True) for command in commands]
    return [f"{done.args[0]}: {done.stdout}{done.stderr}" for done in runs if done.returncode]


def project_faults(work: Path) -> list[str]:
    """Every root of the example project is valid after an edit by hand and a change of a template.

    tfcheck cannot plan a root that reads another's state, so the modules are planned by themselves.
    """
    source, result = shutil.copytree(PROJECT, work / "estate"), work / "infra"
    stackshift("project", source / "project.yml", "-o", result)
    for file, old, new in [
        (result / "modules/net/main.tf", "  vpc_name ", "  force_delete = false\n\n  vpc_name "),
        (source / "templates/net.yml", "cn-beijing-h", "cn-beijing-i"),
    ]:
        file.write_text(file.read_text().replace(old, new))
    stackshift("project", source / "project.yml", "-o", result, "--force")
    module = (result / "modules/net/main.tf").read_text()
    faults = [] if "force_delete" in module and "cn-beijing-i" in module else ["the project has lost a change"]
    for checked in (result.glob("live/*/*"), ["--plan", *result.glob("live/*/net"), *result.glob("modules/*")]):
        done = subprocess.run(["tfcheck", *checked], capture_output=True, text=True)
        faults += [f"the project: {done.stdout}"] if done.returncode else []
    return faults


def counted_address_faults(values: dict[str, Any], work: Path) -> Iterator[str]:
    """Baidu's counted example must give two servers, each bound to its own address, by `count`."""
    for cloud in CLOUDS:
        resources = values[f"baidu-v3-count-eip.{cloud}"]["resources"]
        bindings = [json.dumps(arguments) for address, arguments in resources.items() if "_associat" in address]
        if [binding.count(f"[{copy}]") for copy, binding in enumerate(bindings)] != [2, 2]:
            yield f"v3-count-eip on {cloud} binds {bindings}"
        if (work / f"baidu-v3-count-eip.{cloud}/main.tf").read_text().count("count = 2") != 3:
            yield f"v3-count-eip on {cloud} does not keep its counts"


def example_faults(corpus: Path) -> Iterator[str]:
    counted, expanded = (stackshift("eval", corpus / f"baidu/v3-count-eip{end}.json") for end in ("", ".expanded"))
    if counted is None or counted != expanded:
        yield "v3-count-eip does not evaluate to its published expansion"
    for route in [("ros",), *(("terraform", "--cloud", cloud) for cloud in CLOUDS)]:
        entry = report("check", corpus / "huawei/iaas-vpc-subnet-ecs.yaml", "--to", *route)
        if [resource["status"] != "dropped" for resource in entry["resources"]] != [True] * 3:
            yield f"iaas-vpc-subnet-ecs to {route} drops a resource"


def round_trip_fault(source: Path) -> str | None:
    """A dialect to itself evaluates the same, is a fixed point, and reads the same in YAML 1.1."""
    dialect = report("check", source)["from"]
    route = ("--from", dialect, "--to", dialect)
    once = stackshift("convert", source, *route) if dialect else None
    if once is None:
        return None
    if stackshift("convert", "-", *route, text=once) != once:
        return f"{source}: converting again changes the result"
    before, after = (
        stackshift("eval", "-", "--from", dialect, "--show-secrets", text=text) for text in (source.read_bytes(), once)
    )
    # The format of 2019 is mapped to V3, whose properties have other names.
    is_mapped = dialect == "cos" and b'"Resources"' in source.read_bytes()
    if not is_mapped and json.loads(before or "null") != json.loads(after or "null"):
        return f"{source}: the result evaluates differently"
    as_json = json.loads(stackshift("convert", source, *route, "--format", "json") or "null")
    if json.loads(json.dumps(yaml.load(once, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))) != as_json:
        return f"{source}: PyYAML reads the result differently"
    return None


def main() -> int:
    corpus = Path(sys.argv[1])
    examples = [corpus / "baidu/v3-count-eip.json", corpus / "huawei/iaas-vpc-subnet-ecs.yaml"]
    with tempfile.TemporaryDirectory() as scratch:
        faults, values = terraform_faults(templates(FIXTURES) + root_modules(FIXTURES) + examples, Path(scratch))
        faults += counted_address_faults(values, Path(scratch))
        faults += project_faults(Path(scratch))
        faults += lint_faults(templates(corpus / "ros")[::7], Path(scratch))
    faults += example_faults(corpus)
    sources = templates(FIXTURES) + templates(corpus)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults += filter(None, pool.map(round_trip_fault, sources))
    print(*faults, f"{len(values)} modules planned, {len(sources)} templates tried, {len(faults)} faults", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
