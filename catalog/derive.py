#!/usr/bin/env python3
"""Write catalog/rules/derived/ros/: rules for the ROS data sources that have no written one, by matching names.

A wrong match would be quietly wrong, so whatever is in doubt is left out. docs/internals/catalog.md lists the tests.
Resources get no rule: names do not tell what creating one sends, defaults to or bills.
"""

import argparse
import json
import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from generate import ROOT, Json

CATALOG = ROOT / "catalog"
HEADER = "# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.\n"

# How the provider begins the names of a service's types, where that is not just the service's name.
PREFIXES = {
    "ADBLake": ["adb_lake"],
    "ALB": ["alb", "alb_load_balancer", "alb_listener"],
    "CAS": ["ssl_certificates_service"],
    "CLOUDFW": ["cloud_firewall"],
    "CMS": ["cms", "cloud_monitor_service"],
    "CR": ["cr_ee", "cr"],
    "CloudStorageGateway": ["cloud_storage_gateway", "cloud_storage_gateway_gateway"],
    "DDoS": ["ddos_bgp"],
    "DDoSPro": ["ddoscoo"],
    "DMS": ["dms_enterprise"],
    "DNS": ["alidns"],
    "ECS": ["ecs", ""],
    "FC3": ["fcv3"],
    "KAFKA": ["alikafka", "alikafka_sasl"],
    "MNS": ["message_service"],
    "NLB": ["nlb", "nlb_load_balancer"],
    "OSS": ["oss", "oss_bucket"],
    "PAI": ["pai_workspace", "pai"],
    "RAM": ["ram", "ims"],
    "RDS": ["rds", "db", ""],
    "REDIS": ["redis", "kvstore"],
    "ROCKETMQ": ["ons"],
    "ROCKETMQ5": ["rocketmq"],
    "SLS": ["sls", "log"],
    "SWAS": ["simple_application_server"],
    "VPC": ["vpc", "vpc_ipam", "vpn", "vpn_gateway", "express_connect", ""],
    "VS": ["video_surveillance_system"],
    "WAF3": ["wafv3"],
}

BILLING = re.compile(r"(?!internet|bandwidth)\w*(charge|pay|payment)(type|mode)")
JOINED_ID = re.compile(r'":"|%[svd]:%|COLON_SEPARATED')
KINDS = {"set": "list", "integer": "int", "number": "int", "float": "int", "boolean": "bool"}
PAGING = {"enable_details", "page_size", "page_number"}
REFRESH = {"inert": "Terraform reads a data source again for every plan"}


class Refused(Exception):
    """Why a candidate is not trusted."""


def plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def plurals(noun: str) -> list[str]:
    return [noun + "s", noun + "es", noun.removesuffix("y") + "ies"]


def kind(field: Json) -> str:
    written: str = field.get("type", "any")
    return KINDS.get(written, written)


def is_scalar(field: Json) -> bool:
    return kind(field) in ("string", "int", "bool")


def members(spec: Json) -> Json:
    return dict(spec.get("properties") or spec.get("items", {}).get("properties", {}))


def readable(fields: Json) -> Json:
    return {name: field for name, field in fields.items() if not (field.get("removed") or field.get("deprecated"))}


def settable(fields: Json) -> Json:
    return {name: field for name, field in readable(fields).items() if field.get("optional") or field.get("required")}


@dataclass
class Manual:
    """The provider's page on one type, and its source, which tells what the cloud's API calls things."""

    text: str
    source: str = ""

    def passed_as(self, parameter: str) -> set[str]:
        """The arguments that go unchanged into this parameter of the API, whose names ROS mostly keeps."""
        request = rf'request(?:\["{parameter}"\]|\.{parameter}) = '
        required = re.findall(request + r'd\.Get\("(\w+)"\)(?:\.\(\w+\))?\n', self.source)
        optional = re.findall(rf'v, ok := d\.GetOk\w*\("(\w+)"\);.*\n\s*{request}v(?:\.\(\w+\))?\n', self.source)
        return {*required, *optional}

    def translates(self, argument: str) -> bool:
        """Whether the provider has words or a unit of its own for the argument's values."""
        change = r"(?:convert(?!List|To|Object|Array|Map|Interface|Json)\w+|\w*EncodeToString|strings\.To\w+)\("
        read = rf'd\.Get\w*\("{argument}"\)'
        patterns = [rf"{change}.*{read}", rf"{read}; .*\n.* = {change}", rf"{read}(?:; .*\n.* = v)?\.\(int\) *[*/]"]
        return any(re.search(pattern, self.source) for pattern in patterns)

    def id_member(self) -> str | None:
        """The member of the API's answer that a data source gives as the id."""
        found = set(re.findall(r'"id"(?::|\] =) +(?:fmt\.Sprint\()?\w+(?:\["(\w+)"\]|\.(\w+))\)?,?\n', self.source))
        return plain("".join(found.pop())) if len(found) == 1 else None

    def on(self, argument: str) -> str:
        return " ".join(re.findall(rf"^ *[*-] `{argument}` *-(.*(?:\n(?! *\* `|#).*)*)", self.text, re.MULTILINE))


class Provider:
    def __init__(self, schema: Json, checkout: Path) -> None:
        self.checkout = checkout
        self.data_sources = readable(schema["data_sources"])

    def manual(self, name: str) -> Manual:
        pages = sorted((self.checkout / "website/docs/d").glob(name.removeprefix("alicloud_") + ".*"))
        sources = sorted((self.checkout / "alicloud").glob(f"data_source_{name}.go"))
        return Manual(*(files[0].read_text(encoding="utf-8") if files else "" for files in (pages, sources)))


def candidates(type_name: str, known: Json, *, pluralise: bool) -> Iterator[str]:
    """The provider's types whose name is the service's and the noun's, spelling aside."""
    _, service, noun = type_name.split("::")
    by_name = {plain(name.removeprefix("alicloud_")): name for name in known}
    nouns = [plain(noun), plain(noun).removeprefix(plain(service)), plain(noun).removeprefix("db")]
    for prefix in PREFIXES.get(service, [service]):
        for stem in dict.fromkeys(nouns):
            for form in plurals(stem) if pluralise else [stem]:
                if found := by_name.get(plain(prefix) + form):
                    yield found


@dataclass
class Matcher:
    """Matches the members of one ROS type with those of one type of the provider."""

    noun: str
    manual: Manual

    def counterpart(self, name: str, siblings: Json | list[str], fields: Json) -> str | None:
        """One side may put the type's own noun before `Name` or `Description`."""
        by_name = {plain(field): field for field in fields}
        spellings = [plain(name)]
        for word in ("name", "description"):
            if plain(name) in (pair := [word, self.noun + word]):
                spellings += [other for other in pair if other not in map(plain, siblings)]
        return next((by_name[spelling] for spelling in spellings if spelling in by_name), None)

    def argument(self, name: str, specs: Json, fields: Json) -> str | None:
        """The argument of the same name, or else the one that the API knows by this name."""
        passed = self.manual.passed_as(name) & fields.keys()
        renamed = passed.pop() if len(passed) == 1 else None
        found = self.counterpart(name, specs, fields) or (
            renamed if plain(renamed or "") not in map(plain, specs) else None
        )
        return None if found is None or self.manual.translates(found) else found

    def values_agree(self, spec: Json, argument: str, field: Json) -> bool:
        ours, theirs = ({str(value) for value in values} for values in (spec.get("allowed", []), field.get("enum", [])))
        default = spec.get("default")
        if isinstance(default, int) and not field.get("min", default) <= default <= field.get("max", default):
            return False
        # Different ranges suggest different units.
        if all("max" in side for side in (spec, field)) and not field["max"] / 10 < spec["max"] < field["max"] * 10:
            return False
        if kind(field) == "bool":
            return True
        if theirs:
            return (default is None or str(default) in theirs) and (ours <= theirs or theirs <= ours)
        return all(
            re.search(rf"\b{re.escape(value)}\b", self.manual.on(argument)) for value in ours if not value.isdigit()
        )

    def row(self, name: str, spec: Json, argument: str, field: Json) -> Json | str | None:
        if name == "Tags" and (kind(spec), kind(field)) == ("list", "map"):
            return (
                {"to": argument, "as": {"pairs": ["Key", "Value"]}} if set(members(spec)) <= {"Key", "Value"} else None
            )
        # An id or a port is the same whether it is a number or text.
        is_numeral = {kind(spec), kind(field)} == {"int", "string"} and re.search("(Id|Port)$", name)
        if (kind(spec) != kind(field) and not is_numeral) or "fields" in field or members(spec):
            return None
        if kind(spec) == "list":
            item, element = spec.get("items", {}), field.get("elem", {})
            agrees = kind(item) in ("any", kind(element)) and self.values_agree(item, argument, element)
            return argument if agrees and is_scalar(element) else None
        return argument if self.values_agree(spec, argument, field) else None

    def rows(self, specs: Json, fields: Json) -> Json:
        rows: Json = {}
        for name, spec in specs.items():
            argument = self.argument(name, specs, fields)
            if argument is None or BILLING.fullmatch(plain(name)) or argument in arguments_of(rows):
                continue
            if row := self.row(name, spec, argument, fields[argument]):
                rows[name] = row
        return rows

    def attributes(self, names: list[str], specs: Json, fields: Json, rows: Json) -> Json:
        """A property that failed to match is not trusted as an attribute either."""
        found = {name: self.counterpart(name, names, fields) for name in names if name not in unmatched(specs, rows)}
        return {
            name: argument
            for name, argument in found.items()
            if argument not in (None, "id")
            and is_scalar(fields[argument].get("elem", fields[argument]))
            and kind(fields[argument]) != "map"
            and not BILLING.fullmatch(plain(name))
        }

    def is_own_id(self, name: str, suffix: str = "id") -> bool:
        """`FlowLogId` and `LogId` both name a flow log."""
        return plain(name).endswith(suffix) and self.noun.endswith(plain(name).removesuffix(suffix))


def unmatched(specs: Json, rows: Json) -> list[str]:
    return [name for name in specs if name not in {path.partition(".")[0] for path in rows}]


def arguments_of(rows: Json) -> set[str]:
    return {(row if isinstance(row, str) else row.get("to", "")).partition(".")[0] for row in rows.values()}


def check_cover(specs: Json, fields: Json, rows: Json) -> None:
    arguments = arguments_of(rows)
    for name in unmatched(specs, rows):
        if specs[name].get("required"):
            raise Refused(f"the required {name} has no match")
        if specs[name].get("default"):
            raise Refused(f"{name} has no match, so its default would be lost unnoticed")
    for name, field in fields.items():
        choices = {
            path.rpartition(".")[2] for key in ("exactly_one_of", "at_least_one_of") for path in field.get(key, [])
        }
        if name not in arguments and field.get("required") or choices and not choices & arguments:
            raise Refused(f"nothing sets {name}")
        if name in arguments and {path.rpartition(".")[2] for path in field.get("required_with", [])} - arguments:
            raise Refused(f"nothing sets what {name} needs")


def lookup_rule(type_name: str, spec: Json, target: str, provider: Provider, *, is_single: bool) -> Json:
    """ROS reads one object by its id, or lists many; the provider only lists."""
    fields = readable(provider.data_sources[target]["fields"])
    filters = settable(fields)
    results = [name for name, field in fields.items() if "fields" in field and name not in filters]
    manual = provider.manual(target)
    if len(results) != 1 or "ids" not in fields or not manual.source or JOINED_ID.search(manual.source):
        raise Refused("it lists no plain ids")
    if any(
        field.get("default") not in (None, False, "", "all", "All", "ALL")
        for name, field in filters.items()
        if name not in PAGING
    ):
        raise Refused("the provider filters by default")

    noun = plain(type_name.split("::")[2])
    matcher = Matcher(
        noun if is_single else re.sub("s$", "", re.sub("ies$", "y", re.sub("(?<=ss|ch)es$", "", noun))), manual
    )
    specs = {name: member for name, member in spec["properties"].items() if name != "RefreshOptions"}
    rows = matcher.rows(specs, {name: field for name, field in filters.items() if name not in PAGING})
    key = manual.id_member()
    if key is None:
        raise Refused("what the provider gives as the id is unclear")

    def names_the_id(name: str, ending: str) -> bool:
        return plain(name) == key + ending or key.endswith("id") and matcher.is_own_id(name, "id" + ending)

    selectors = [name for name in specs if names_the_id(name, "") or names_the_id(name, "s")]
    if len(selectors) == 1 and "ids" in filters and (is_single or selectors[0] not in rows):
        rows[selectors[0]] = "ids"
    elif is_single:
        raise Refused("nothing selects the object by the provider's id")
    check_cover(specs, filters, rows)
    if any("default" in specs[name] for name in unmatched(specs, rows)):
        raise Refused("ROS filters by default")

    if is_single:
        found = matcher.attributes(spec["attributes"], specs, readable(fields[results[0]]["fields"]), rows)
        found |= {name: "id" for name in selectors if name in spec["attributes"]}
        attributes = {name: f"{results[0]}.0.{member}" for name, member in found.items()}
    else:
        attributes = {name: "ids" for name in spec["attributes"] if names_the_id(name, "s")}
        if len(attributes) == 1 and len(spec["attributes"]) == 2 and spec["ref"]["type"].startswith("List[String]"):
            attributes["Ref"] = "ids"
    if not attributes:
        raise Refused("no attribute has a match")
    closes = {"closes": "no filter matches it, so the provider would find more"}
    rows |= dict.fromkeys(unmatched(specs, rows), closes)
    rows |= {"RefreshOptions": REFRESH} if "RefreshOptions" in spec["properties"] else {}
    # Without details, the provider leaves some attributes empty.
    details = {"enable_details": True} if is_single and "enable_details" in filters else {}
    return {"to": f"data.{target}", "derived": True, "properties": rows, "set": details, "attributes": attributes}


def derive(type_name: str, spec: Json, provider: Provider) -> Json:
    is_single = not spec.get("ref", {}).get("type", "").startswith("List")
    target = next(candidates(type_name, provider.data_sources, pluralise=is_single), None)
    if target is None:
        raise Refused("no data source has its name")
    return lookup_rule(type_name, spec, target, provider, is_single=is_single)


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds the published schemas")
    parser.add_argument("provider", type=Path, help="a checkout of the alicloud provider, at the version of its schema")
    parser.add_argument("--explain", action="store_true", help="say why each of the other types gets no rule")
    args = parser.parse_args()
    if not (args.provider / "website/docs").is_dir():
        parser.error(f"{args.provider} has no website/docs")

    types = json.loads((args.reference / "types/alibaba-ros-types.json").read_bytes())["types"]
    provider = Provider(json.loads((args.reference / "terraform/alicloud.json").read_bytes()), args.provider)
    files = CATALOG.glob("rules/ros/*.yaml")
    written = {name for file in files for name in yaml.load(file.read_bytes(), yaml.CSafeLoader).get("rules", {})}
    services: defaultdict[str, Json] = defaultdict(dict)
    for name in sorted(name for name in types.keys() - written if name.startswith("DATASOURCE::")):
        try:
            rule = derive(name, types[name], provider)
        except Refused as why:
            if args.explain:
                print(f"{name}: {why}")
        else:
            services[name.split("::")[1].lower()][name] = {key: value for key, value in rule.items() if value}

    folder = CATALOG / "rules/derived/ros"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for service, rules in services.items():
        text = yaml.dump({"version": 1, "rules": rules}, Dumper=Dumper, sort_keys=False, width=120)
        (folder / f"{service}.yaml").write_text(HEADER + text, encoding="utf-8")
    print(f"{sum(map(len, services.values()))} rules", file=sys.stderr)


if __name__ == "__main__":
    main()
