#!/usr/bin/env python3
"""Write the schemas of the providers that belong to no cloud, from their binaries; see docs/internals/catalog.md."""

import argparse
from pathlib import Path

from generate import ROOT, Json, field, line
from generate_kubernetes import block_fields, provider_schema

VERSIONS = {"random": "3.9.0", "time": "0.14.0", "tls": "4.3.0"}
HELM = "3.1.2"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terraform", default="terraform")
    parser.add_argument(
        "--plugins", type=Path, help="a mirror that holds the providers; by default they are downloaded"
    )
    parser.add_argument("--out", type=Path, default=ROOT / "catalog/schema/hashicorp")
    args = parser.parse_args()

    for name, version in VERSIONS.items():
        schema = provider_schema(name, version, args.terraform, args.plugins)
        entries: list[Json] = [{"provider": name, "source": f"hashicorp/{name}", "version": version}]
        for prefix, section in (("", "resource_schemas"), ("data.", "data_source_schemas")):
            types = schema.get(section, {}).items()
            entries += [
                {"type": prefix + kind, "properties": block_fields(spec["block"], kind)} for kind, spec in types
            ]
        (args.out / f"{name}.jsonl").write_text("".join(map(line, entries)), encoding="utf-8")

    helm = provider_schema("helm", HELM, args.terraform, args.plugins)
    # The provider's one setting that is written is an attribute with a nested type, which `block_fields` leaves out.
    cluster = block_fields(helm["provider"]["block"]["attributes"]["kubernetes"]["nested_type"], "kubernetes")
    entries = [
        {"provider": "helm", "source": "hashicorp/helm", "version": HELM},
        {"type": "provider.helm", "properties": {"kubernetes": field("record", fields=cluster)}},
        {"type": "helm_release", "properties": block_fields(helm["resource_schemas"]["helm_release"]["block"], "")},
    ]
    (args.out / "helm.jsonl").write_text("".join(map(line, entries)), encoding="utf-8")


if __name__ == "__main__":
    main()
