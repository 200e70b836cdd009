#!/usr/bin/env python3
"""Write catalog/rules/derived/ros/: rules for the ROS types that have no written one, by matching names.

A wrong match would be quietly wrong, so whatever is in doubt is left out. docs/catalog.md lists the tests.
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
# Matches that pass every test, and that the provider's documentation shows to be wrong.
MISMATCHES = {
    "ALIYUN::ACTIONTRAIL::Trail": "the provider also starts the logging, which ROS leaves to TrailLogging",
}

LINK = re.compile(r"(association|attachment|addition|binding)$")
RESTRICTION = re.compile(
    r"White_?[lL]ist|Black_?[lL]ist|Acl|ACL|Security(Ip|IP|Group|Polic)|Access(Control|Group|Polic|Type|Mode)|Accessib"
    r"|IPArray|Ip[fF]ilter|Allow|Deny|Denied|Forbid|Block(?!Storage|Size|s?$)|Auth|Permission|Privilege|Firewall"
    r"|(?<![a-z])Policy$|Polic(yDocument|ies)|Public|Internet(?!Charge|Max)|Private(?!Ip)|Visib|Source(Cidr|Ip)|Restrict"
    r"|Entries|CaCert"
    r"|Encrypt|Ssl|SSL|Tls|TLS|Https|MFA|Password|VpcId|VPCId|VSwitchId|VpcConfig|Network(Type|Config|Rule)"
)
GUARD = re.compile(r"(Acls?|SecurityGroup|Plugin)\w*(Association|Attachment)$")
BILLING = re.compile(r"(?!internet|bandwidth)\w*(charge|pay|payment)(type|mode)")
TERM = re.compile(r"period|periodunit|periodtype|pricingcycle|duration|usedtime")
PREPAID = re.compile(r"subscription|prepaid|purchase", re.IGNORECASE)
# By the provider's word for paying as you go: its word for prepaying, and the table that leads to both.
BILLING_TABLES = {"PayAsYouGo": ("Subscription", "eip_payment_types"), "PostPaid": ("PrePaid", "charge_types")}
COMPOSITE = re.compile(r"[>`]:|:[<`]|\w:\w|formulated|format|compos|consist", re.IGNORECASE)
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


def restricts(name: str, spec: Json) -> bool:
    return bool(RESTRICTION.search(name)) or any(restricts(*member) for member in members(spec).items())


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

    def identity(self) -> str | None:
        """What it says of the id, unless that is made of several parts."""
        exported = Manual(self.text.partition("## Attribute")[2]).on("id").strip().partition("\n")[0]
        imported = " ".join(re.findall(r"terraform import \S+ (.*)", self.text))
        return exported if exported and not COMPOSITE.search(exported) and ":" not in imported else None


class Provider:
    def __init__(self, schema: Json, checkout: Path) -> None:
        self.checkout = checkout
        self.resources = readable(schema["resources"])
        self.data_sources = readable(schema["data_sources"])

    def manual(self, folder: str, name: str) -> Manual:
        pages = sorted((self.checkout / "website/docs" / folder).glob(name.removeprefix("alicloud_") + ".*"))
        sources = sorted(
            (self.checkout / "alicloud").glob(f"{'resource' if folder == 'r' else 'data_source'}_{name}.go")
        )
        return Manual(*(files[0].read_text(encoding="utf-8") if files else "" for files in (pages, sources)))


def candidates(type_name: str, known: Json, *, pluralise: bool = False) -> Iterator[str]:
    """The provider's types whose name is the service's and the noun's, spelling aside."""
    _, service, noun = type_name.split("::")
    by_name = {LINK.sub("link", plain(name.removeprefix("alicloud_"))): name for name in known}
    nouns = [plain(noun), plain(noun).removeprefix(plain(service)), plain(noun).removeprefix("db")]
    for prefix in PREFIXES.get(service, [service]):
        for stem in dict.fromkeys(nouns):
            for form in plurals(stem) if pluralise else [stem]:
                if found := by_name.get(LINK.sub("link", plain(prefix) + form)):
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
        # Another unit shows in another range.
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
            if fields[argument].get("block") and members(spec):
                rows |= self.block(name, spec, argument, fields[argument])
            elif row := self.row(name, spec, argument, fields[argument]):
                rows[name] = row
        return rows

    def block(self, name: str, spec: Json, argument: str, field: Json) -> Json:
        specs, fields = members(spec), settable(field["fields"])
        rows = self.rows(specs, fields)
        try:
            check_cover(specs, fields, rows)
        except Refused:
            return {}
        # Part of a block can mean more than the whole, as a rule does without one of its conditions.
        if unmatched(specs, rows):
            return {}
        if kind(spec) == "list":
            return {name: {"to": argument, "properties": rows}}
        # A default within a record would make a block where the source has none.
        if any("default" in member for member in specs.values()) or not all(
            isinstance(to, str) for to in rows.values()
        ):
            return {}
        return {f"{name}.{member}": f"{argument}.{to}" for member, to in rows.items()}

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


def billing_rows(specs: Json, fields: Json, rows: Json, manual: Manual) -> Json:
    """The charge type is always written out, so that no default of the provider prepays."""
    ours, theirs = ([name for name in side if BILLING.fullmatch(plain(name))] for side in (specs, fields))
    if not theirs:
        if re.search(r'"(Subscription|PrePaid|PREPAY|PrePay)"', manual.source) or any(
            PREPAID.search(manual.on(name)) for name in fields if TERM.fullmatch(plain(name))
        ):
            raise Refused("the provider may prepay, and cannot be told not to")
        return {}
    if len(ours) != 1 or len(theirs) != 1:
        raise Refused("the charge types do not pair up")
    spec, field = specs[ours[0]], fields[theirs[0]]
    words = field.get("enum") or re.findall(r"\w+", manual.on(theirs[0]))
    postpaid = [word for word in BILLING_TABLES if word in words]
    if len(postpaid) != 1 or kind(spec) != "string":
        raise Refused("the provider's word for paying as you go is unclear")
    prepaid, table = BILLING_TABLES[postpaid[0]]
    if prepaid in words:
        if "AutoPay" in unmatched(specs, rows) and specs["AutoPay"].get("default") is not True:
            raise Refused("the provider would pay an order that ROS leaves unpaid")
        if any(TERM.fullmatch(plain(name)) for name in unmatched(specs, rows)):
            raise Refused("the term of a subscription has no match")
    row = {"to": theirs[0], "values": table}
    if field.get("enum") and prepaid not in words:
        raise Refused("the provider takes only one of the charge types")
    return {ours[0]: row if "default" in spec or spec.get("required") else row | {"assume": postpaid[0]}}


def resource_rule(type_name: str, spec: Json, target: str, provider: Provider) -> Json:
    manual, specs = provider.manual("r", target), spec["properties"]
    fields = provider.resources[target]["fields"]
    if not manual.text or "ignore_changes" in manual.text:
        raise Refused("it has no manual, or shares a setting with another resource")
    matcher = Matcher(plain(type_name.split("::")[2]), manual)
    # Terraform keeps `id` for itself, whatever the schema says.
    rows = matcher.rows(specs, {name: field for name, field in settable(fields).items() if name != "id"})
    rows |= billing_rows(specs, settable(fields), rows, manual)
    check_cover(specs, settable(fields), rows)
    left = unmatched(specs, rows)
    if not rows or len(left) * 2 > len(specs):
        raise Refused("most properties have no match")
    if left and GUARD.search(type_name):
        raise Refused("it restricts another resource, and does not match in full")
    for name, field in settable(fields).items():
        is_open = (
            field.get("default") is True
            and re.search("public|internet", name)
            or "0.0.0.0" in str(field.get("default"))
        )
        if is_open and not any(row == name and "default" in specs[path] for path, row in rows.items()):
            raise Refused(f"the default of {name} is open")

    attributes = matcher.attributes(spec["attributes"], specs, readable(fields), rows)
    if (identity := manual.identity()) is not None:
        attributes |= identity_attributes(spec, identity, attributes, matcher)
    closes = {"closes": "it may restrict access, and no argument matches it"}
    rows |= {name: closes for name in left if restricts(name, specs[name])}
    return {"to": target, "derived": True, "properties": rows, "attributes": attributes}


def identity_attributes(spec: Json, identity: str, attributes: Json, matcher: Matcher) -> Json:
    """`Ref` is offered where ROS has an attribute that is the provider's id, and hints at no other."""
    named = set(re.findall(r"`(\w+)`", identity)) - {"id", "key"}
    own = [name for name in spec["attributes"] if matcher.is_own_id(name) and name not in spec["properties"]]
    is_chosen = re.search(r"SetId\(.*(request|d\.Get)", matcher.manual.source)
    if named or is_chosen or re.search(r"\bname\b|same as|equal|account id", identity, re.IGNORECASE):
        ids = [name for name, argument in attributes.items() if argument in named and not own]
    else:
        ids = own
    reference = spec.get("ref", {})
    if len(ids) != 1:
        return {}
    is_reference = reference.get("type") == "String" and reference.get("primary_attributes", ids) == ids
    return {ids[0]: attributes.get(ids[0], "id")} | ({"Ref": attributes.get(ids[0], "id")} if is_reference else {})


def lookup_rule(type_name: str, spec: Json, target: str, provider: Provider, *, is_single: bool) -> Json:
    """ROS reads one object by its id, or lists many; the provider only lists."""
    fields = readable(provider.data_sources[target]["fields"])
    filters = settable(fields)
    results = [name for name, field in fields.items() if "fields" in field and name not in filters]
    manual = provider.manual("d", target)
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
    if type_name in MISMATCHES:
        raise Refused(MISMATCHES[type_name])
    if type_name.startswith("ALIYUN::"):
        for target in candidates(type_name, provider.resources):
            return resource_rule(type_name, spec, target, provider)
    elif type_name.startswith("DATASOURCE::"):
        is_single = not spec.get("ref", {}).get("type", "").startswith("List")
        for target in candidates(type_name, provider.data_sources, pluralise=is_single):
            return lookup_rule(type_name, spec, target, provider, is_single=is_single)
    raise Refused("no type has its name")


def guard_rule(type_name: str, spec: Json, types: Json) -> Json:
    """A lost link to an ACL, a security group or a gateway's plug-in must close the resource that it was for."""
    service = type_name.rpartition("::")[0]
    named = [f"{service}::{re.sub('Ids?$', '', name)}" for name in spec["properties"]]
    guarded = [name for name in named if name in types and not RESTRICTION.search(name)]
    return {"derived": True, "guards": guarded} if guarded and GUARD.search(type_name) else {}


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

    types = json.loads((args.reference / "alibaba-ros-types.json").read_bytes())["types"]
    provider = Provider(json.loads((args.reference / "terraform/alicloud.json").read_bytes()), args.provider)
    files = CATALOG.glob("rules/ros/*.yaml")
    written = {name for file in files for name in yaml.load(file.read_bytes(), yaml.CSafeLoader).get("rules", {})}
    services: defaultdict[str, Json] = defaultdict(dict)
    for name in sorted(types.keys() - written):
        try:
            rule = derive(name, types[name], provider)
        except Refused as why:
            rule = guard_rule(name, types[name], types)
            if args.explain:
                print(f"{name}: {why}")
        if rule:
            services[name.split("::")[1].lower()][name] = {key: value for key, value in rule.items() if value}

    folder = CATALOG / "rules/derived/ros"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for service, rules in services.items():
        text = yaml.dump({"version": 1, "rules": rules}, Dumper=Dumper, sort_keys=False, width=120)
        (folder / f"{service}.yaml").write_text(HEADER + text, encoding="utf-8")
    print(f"{sum('to' in rule for rules in services.values() for rule in rules.values())} rules", file=sys.stderr)


if __name__ == "__main__":
    main()
