//! What a template or a Terraform result deploys.

use std::net::Ipv4Addr;

use hcl::eval::{Context, Evaluate, FuncArgs, FuncDef, ParamType};
use serde_json::{Map, Value, json};
use stackshift::Cloud;

use super::clouds::{Deployment, Filter, Peers};
use super::generate::Case;

fn is_blank(value: &Value) -> bool {
    value.is_null() || value == ""
}

/// In a source template, a rule with a blank field has no effect.
fn stated_filter(rule: &Value, is_ingress: bool) -> Option<Filter> {
    (!rule.as_object().unwrap().values().any(is_blank)).then(|| filter(rule, is_ingress))
}

/// Reads a rule in any of the spellings, whose values are all known. What is null or blank means any.
fn filter(rule: &Value, is_ingress: bool) -> Filter {
    let first = |keys: &[&str]| keys.iter().map(|key| &rule[key]).find(|value| !is_blank(value));
    let text =
        |keys: &[&str]| first(keys).map(|value| value.as_str().map_or(value.to_string(), str::to_lowercase));
    let protocol =
        text(&["IpProtocol", "ip_protocol", "protocol"]).unwrap_or("all".into()).replace("47", "gre");
    let bounds = text(&["minPort", "port_range_min"])
        .zip(text(&["maxPort", "port_range_max"]))
        .map(|(first, last)| format!("{first}-{last}"));
    let ports = text(&["PortRange", "port_range", "ports"]).or(bounds).filter(|ports| ports != "-1/-1");
    let ports = ports.unwrap_or("1-65535".into());
    let (from, to) = ports.split_once(['/', '-']).unwrap_or((&ports, &ports));
    let side = |ingress, egress| if is_ingress { ingress } else { egress };
    let range = text(&[
        side("SourceCidrIp", "DestCidrIp"),
        side("source_ip", "dest_ip"),
        "cidr_ip",
        "remote_ip_prefix",
        "remoteIpPrefix",
    ]);
    let group = text(&[
        side("SourceGroupId", "DestGroupId"),
        side("source_group_id", "dest_group_id"),
        "source_security_group_id",
        "remote_group_id",
        "remoteSecurityGroupId",
    ]);
    let range = range.unwrap_or("0.0.0.0/0".into());
    let range = range
        .parse()
        .unwrap_or_else(|_| range.parse::<Ipv4Addr>().unwrap_or_else(|_| panic!("{rule}")).into());
    Filter {
        group: text(&["SecurityGroupId", "securityGroupId", "security_group_id"]).unwrap(),
        is_ingress,
        protocol,
        ports: from.parse().unwrap()..=to.parse().unwrap(),
        peers: group.map_or(Peers::Range(range), Peers::Group),
        priority: text(&["Priority", "priority"]).map_or(1, |priority| priority.parse().unwrap()),
        allows: !matches!(text(&["Policy", "policy", "action"]).as_deref(), Some("drop" | "deny")),
    }
}

/// `value`, with each reference replaced by the value of its parameter or the name of its resource.
fn resolved(value: &Value, values: &Map<String, Value>) -> Value {
    match value {
        _ if let Some(name) = value.get("Ref").or(value.get("get_reference")).or(value.get("get_input")) => {
            values.get(name.as_str().unwrap()).unwrap_or(name).clone()
        }
        // Of a list for the copies of a rule, all items but the first are blank.
        _ if let Some(arguments) = value.get("Fn::Select") => resolved(&arguments[1], values)[0].clone(),
        Value::Array(items) => items.iter().map(|item| resolved(item, values)).collect(),
        Value::Object(members) => {
            members.iter().map(|(key, member)| (key, resolved(member, values))).collect()
        }
        _ => value.clone(),
    }
}

fn names(list: &Value) -> Vec<String> {
    let name = |item: &Value| item.get("id").unwrap_or(item).as_str().unwrap().to_owned();
    list.as_array().unwrap().iter().map(name).collect()
}

pub fn ros(case: &Case) -> Deployment {
    let mut deployment = Deployment::default();
    for (name, resource) in resolved(&case.template["Resources"], &case.values).as_object().unwrap() {
        let properties = &resource["Properties"];
        match resource["Type"].as_str().unwrap().trim_start_matches("ALIYUN::ECS::") {
            _ if resource["Condition"]
                .as_str()
                .is_some_and(|name| case.values[&name["if_".len()..]] == false) => {}
            "Instance" => deployment.servers.push(names(&properties["SecurityGroupIds"])),
            "SecurityGroup" => {
                deployment
                    .lenient
                    .extend((properties["SecurityGroupType"] == "normal").then(|| name.clone()));
                for (list, is_ingress) in [("SecurityGroupIngress", true), ("SecurityGroupEgress", false)] {
                    for mut rule in properties[list].as_array().unwrap().clone() {
                        rule["SecurityGroupId"] = name.as_str().into();
                        deployment.filters.extend(stated_filter(&rule, is_ingress));
                    }
                }
            }
            rule => deployment.filters.extend(stated_filter(properties, rule == "SecurityGroupIngress")),
        }
    }
    deployment
}

pub fn aos(case: &Case) -> Deployment {
    let mut deployment = Deployment::default();
    for (name, node) in resolved(&case.template["node_templates"], &case.values).as_object().unwrap() {
        let properties = &node["properties"];
        match node["type"].as_str().unwrap() {
            "HuaweiCloud.ECS.CloudServer" => deployment.servers.push(names(&properties["securityGroups"])),
            "HuaweiCloud.VPC.SecurityGroup" => deployment.lenient.push(name.clone()),
            _ => deployment.filters.extend(stated_filter(properties, properties["direction"] == "ingress")),
        }
    }
    deployment
}

/// The groups and rules of what a dialect result deploys. Its servers are those of `source`, as AOS cannot
/// be told their groups. A group that is not in the result has no rules.
pub fn dialect(resources: &Value, source: &Deployment) -> Deployment {
    let mut deployment = Deployment { servers: source.servers.clone(), ..Deployment::default() };
    let known = |value: &Value| match value["$unknown"].as_str() {
        Some(unknown) => unknown.trim_start_matches("${").split(['.', '}']).next().into(),
        None => value.clone(),
    };
    for (name, resource) in resources.as_object().unwrap() {
        let properties = resource["properties"].as_object().into_iter().flatten();
        let properties: Value = properties.map(|(key, value)| (key, known(value))).collect();
        match resource["type"].as_str().unwrap().rsplit([':', '.']).next().unwrap() {
            "SecurityGroup" => deployment.lenient.push(name.clone()),
            "SecurityGroupRule" => {
                deployment.filters.push(filter(&properties, properties["direction"] == "ingress"))
            }
            "SecurityGroupIngress" => deployment.filters.push(filter(&properties, true)),
            "SecurityGroupEgress" => deployment.filters.push(filter(&properties, false)),
            _ => {}
        }
    }
    deployment
}

/// Evaluates the groups, rules and memberships of a module. The id of a group is its name.
pub fn terraform(text: &str, values: &Map<String, Value>, cloud: Cloud) -> Deployment {
    let (group_type, server_type, membership, direction) = match cloud {
        Cloud::Alibaba => ("alicloud_security_group", "alicloud_instance", "security_groups", "type"),
        Cloud::Huawei => (
            "huaweicloud_networking_secgroup",
            "huaweicloud_compute_instance",
            "security_group_ids",
            "direction",
        ),
        Cloud::Baidu => ("baiducloud_security_group", "baiducloud_instance", "security_groups", "direction"),
        _ => panic!("no model of {cloud}"),
    };
    let body = parse(text);
    let of_type = |name: String| {
        body.blocks().filter(move |block| block.labels.first().is_some_and(|label| label.as_str() == name))
    };
    let name = |block: &hcl::Block| block.labels[1].as_str().to_owned();

    let mut context = functions();
    context.declare_var("var", hcl::to_value(values).unwrap());
    let ids: Map<_, _> =
        of_type(group_type.into()).map(|group| (name(group), json!({"id": name(group)}))).collect();
    context.declare_var(group_type, hcl::to_value(ids).unwrap());
    let mut locals = hcl::Map::new();
    for local in
        body.blocks().filter(|block| block.identifier() == "locals").flat_map(|block| block.body.attributes())
    {
        locals.insert(local.key().to_owned(), local.expr.evaluate(&context).unwrap());
        context.declare_var("local", locals.clone());
    }
    let argument_of = |block: &hcl::Block, copy: u64, key: &str| -> Value {
        let mut context = context.clone();
        context.declare_var("count", hcl::value!({ index = (copy) }));
        let found = block.body.attributes().find(|attribute| attribute.key() == key);
        let value = found
            .map(|found| found.expr.evaluate(&context).unwrap_or_else(|error| panic!("{error}\n{text}")));
        serde_json::to_value(value).unwrap()
    };
    let argument = |block: &hcl::Block, key: &str| argument_of(block, 0, key);

    let is_lenient = |group: &&hcl::Block| match cloud {
        Cloud::Alibaba => argument(group, "security_group_type") != "enterprise",
        Cloud::Huawei => argument(group, "delete_default_rules") != true,
        _ => false,
    };
    let copies = of_type(format!("{group_type}_rule"))
        .flat_map(|rule| (0..argument(rule, "count").as_u64().unwrap_or(1)).map(move |copy| (rule, copy)));
    let rules = copies.filter_map(|(rule, copy)| {
        let arguments: Value =
            rule.body.attributes().map(|one| (one.key(), argument_of(rule, copy, one.key()))).collect();
        let is_ingress = arguments[direction] == "ingress";
        // Alibaba refuses a rule with a blank part.
        let has = |keys: &[&str]| keys.iter().any(|key| !is_blank(&arguments[key]));
        let is_whole =
            has(&["ip_protocol"]) && has(&["port_range"]) && has(&["cidr_ip", "source_security_group_id"]);
        // Huawei refuses a mask without an address.
        let is_refused =
            if cloud == Cloud::Alibaba { !is_whole } else { arguments["remote_ip_prefix"] == "/32" };
        (!is_refused).then(|| filter(&arguments, is_ingress))
    });
    Deployment {
        filters: rules.collect(),
        servers: of_type(server_type.into()).map(|server| names(&argument(server, membership))).collect(),
        lenient: of_type(group_type.into()).filter(is_lenient).map(name).collect(),
        isolating: of_type(group_type.into())
            .filter(|group| argument(group, "inner_access_policy") == "Drop")
            .map(name)
            .collect(),
    }
}

/// The evaluator has no `try`, which results use to index a table or a list.
pub fn parse(text: &str) -> hcl::Body {
    let indexing = regex_lite::Regex::new(r"try\(([\w.]+)\[([\w.()\[\]]+)\], ").unwrap();
    let last = regex_lite::Regex::new(r#"try\((split\("-", [^()]+\)\[[^\]]+\]), null\)"#).unwrap();
    hcl::parse(&last.replace_all(&indexing.replace_all(text, "lookup($1, $2, "), "$1")).unwrap()
}

/// The Terraform functions that rules and look-ups use, as far as they use them.
pub fn functions() -> Context<'static> {
    type Function = fn(FuncArgs) -> Result<hcl::Value, String>;
    fn text(value: &hcl::Value) -> String {
        value.as_str().map_or(value.to_string(), str::to_owned)
    }
    let functions: [(&str, Function); 12] = [
        ("sort", |args| {
            let mut texts: Vec<_> = args[0].as_array().unwrap().iter().map(text).collect();
            texts.sort();
            Ok(texts.into())
        }),
        ("coalesce", |args| Ok(args.iter().find(|value| !value.is_null()).unwrap().clone())),
        ("lookup", |args| {
            let item = args[0].as_array().and_then(|list| list.get(args[1].as_u64()? as usize));
            let member = args[0].as_object().and_then(|map| map.get(&text(&args[1])));
            Ok(item.or(member).unwrap_or(&args[2]).clone())
        }),
        ("lower", |args| Ok(args[0].as_str().map_or(hcl::Value::Null, |text| text.to_lowercase().into()))),
        ("jsonencode", |args| Ok(args[0].to_string().into())),
        ("contains", |args| Ok(args[0].as_array().unwrap().contains(&args[1]).into())),
        ("length", |args| Ok(args[0].as_array().unwrap().len().into())),
        // Only ever seen as `can(regex(..))`.
        ("regex", |args| {
            Ok(regex_lite::Regex::new(&text(&args[0])).unwrap().is_match(&text(&args[1])).into())
        }),
        ("can", |args| Ok(args[0].clone())),
        ("split", |args| Ok(text(&args[1]).split(&text(&args[0])).collect())),
        ("tonumber", |args| Ok(text(&args[0]).parse::<i64>().unwrap().into())),
        ("tostring", |args| Ok(text(&args[0]).into())),
    ];
    let mut context = Context::new();
    for (name, function) in functions {
        context.declare_func(name, FuncDef::builder().variadic_param(ParamType::Any).build(function));
    }
    context
}
