#!/usr/bin/env python3
"""Write the schemas of the kubernetes provider from its own binary; see docs/internals/catalog.md."""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generate import KINDS, ROOT, Json, field, line

SOURCE, VERSION = "hashicorp/kubernetes", "3.1.0"
TYPES = (
    "cluster_role",
    "cluster_role_binding",
    "config_map",
    "daemon_set",
    "deployment",
    "ingress",
    "ingress_class",
    "job",
    "namespace",
    "persistent_volume",
    "persistent_volume_claim",
    "pod",
    "role",
    "role_binding",
    "secret",
    "service",
    "service_account",
    "stateful_set",
    "storage_class",
)
DATA_SOURCES = ("kubernetes_ingress_v1", "kubernetes_service_v1")
# A record with less JSON than this is not worth a line of its own.
LEAST_SHARED = 200

NAME_PART = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
MODE = {"pattern": "^0[0-7]{0,3}$"}
PORT = {"min": 1, "max": 65535}
# The provider's checks on values, which its schema does not tell, by the end of the argument's path.
VALUE_RULES: dict[str, Json] = {
    "metadata.name": {"pattern": rf"^{NAME_PART}(\.{NAME_PART})*$", "max_length": 253},
    "metadata.labels.*": {"pattern": "^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$", "max_length": 63},
    "default_mode": MODE,
    "items.mode": MODE,
    "port.container_port": PORT,
    "port.host_port": PORT,
    "port.port": PORT,
    "port.protocol": {"one_of": ["TCP", "UDP", "SCTP"]},
    "http_get.scheme": {"one_of": ["HTTP", "HTTPS"]},
    "spec.replicas": {"pattern": "^[0-9]+$"},
    "spec.restart_policy": {"one_of": ["Always", "OnFailure", "Never"]},
    "kubernetes_deployment_v1.spec.template.spec.restart_policy": {"one_of": ["Always"]},
    "spec.dns_policy": {"one_of": ["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]},
    "spec.access_modes.*": {"one_of": ["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"]},
    "kubernetes_service_v1.spec.type": {"one_of": ["ClusterIP", "ExternalName", "NodePort", "LoadBalancer"]},
}


def provider_schema(name: str, version: str, terraform: str, plugins: Path | None) -> Json:
    requirement = {name: {"source": f"hashicorp/{name}", "version": version}}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.tf.json").write_text(json.dumps({"terraform": {"required_providers": requirement}}))

        def run(*args: str) -> bytes:
            return subprocess.run([terraform, *args], cwd=folder, check=True, stdout=subprocess.PIPE).stdout

        run("init", *([f"-plugin-dir={plugins.resolve()}"] if plugins else []))
        schemas: dict[str, Json] = json.loads(run("providers", "schema", "-json"))["provider_schemas"]
    return schemas[f"registry.terraform.io/hashicorp/{name}"]


def typed(kind: str | list[Any], path: str) -> Json:
    rules = {
        name: rule
        for end, rules in VALUE_RULES.items()
        if f".{path}".endswith(f".{end}")
        for name, rule in rules.items()
    }
    if isinstance(kind, str):
        return field(KINDS[kind], **rules)
    outer, inner = kind
    if outer == "object":
        return field("record", fields={name: typed(member, f"{path}.{name}") for name, member in inner.items()})
    return field(KINDS[outer], unordered=outer == "set", of=typed(inner, f"{path}.*"))


def block_fields(block: Json, path: str) -> Json:
    fields = {
        name: typed(spec["type"], f"{path}.{name}")
        | field(
            "any",
            required=spec.get("required"),
            read_only=spec.get("computed") and not spec.get("optional"),
            sensitive=spec.get("sensitive"),
        )
        for name, spec in block.get("attributes", {}).items()
        if not spec.get("write_only") and "type" in spec
    }
    for name, spec in block.get("block_types", {}).items():
        fields[name] = field(
            "list",
            block=True,
            required=spec.get("min_items", 0) > 0,
            max_length=1 if spec["nesting_mode"] == "single" else spec.get("max_items"),
            of=field("record", fields=block_fields(spec["block"], f"{path}.{name}")),
        )
    return fields


def records(fields: Json) -> Iterator[tuple[str, Json]]:
    """Each block's name and record, the inner ones first."""
    for name, member in fields.items():
        if member.get("block"):
            yield from records(member["of"].get("fields", {}))
            yield name, member["of"]


def share_records(types: dict[str, Json]) -> dict[str, Json]:
    """Replace each record that recurs by a name, as five types hold a pod and each pod two kinds of container."""
    found = [(name, record, line(record)) for fields in types.values() for name, record in records(fields)]
    uses = Counter(text for _, _, text in found)
    names: dict[str, str] = {}
    shared: dict[str, Json] = {}
    for name, record, text in found:
        if uses[text] > 1 and len(text) >= LEAST_SHARED:
            if text not in names:
                taken = sum(known.split(".")[1] == name for known in shared)
                names[text] = f"kubernetes.{name}" + (f".{taken + 1}" if taken else "")
                shared[names[text]] = record["fields"]
            record["fields"] = names[text]
    return shared


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terraform", default="terraform")
    parser.add_argument("--plugins", type=Path, help="a mirror that holds the provider; by default it is downloaded")
    parser.add_argument("--out", type=Path, default=ROOT / "catalog/schema/hashicorp/kubernetes.jsonl")
    args = parser.parse_args()

    schema = provider_schema("kubernetes", VERSION, args.terraform, args.plugins)
    names = [f"kubernetes_{name}_v1" for name in TYPES] + ["kubernetes_horizontal_pod_autoscaler_v2"]
    types = {name: block_fields(schema["resource_schemas"][name]["block"], name) for name in names}
    types |= {f"data.{name}": block_fields(schema["data_source_schemas"][name]["block"], "") for name in DATA_SOURCES}
    types["provider.kubernetes"] = block_fields(schema["provider"]["block"], "provider")
    shared = share_records(types)
    entries: list[Json] = [
        {"provider": "kubernetes", "source": SOURCE, "version": VERSION},
        *({"type": name, "properties": fields} for name, fields in types.items()),
        *({"record": name, "fields": fields} for name, fields in shared.items()),
    ]
    args.out.write_text("".join(map(line, entries)), encoding="utf-8")


if __name__ == "__main__":
    main()
