//! Random templates with groups `g0`, `g1`, ... and servers `s0`, `s1`, ...

use fastrand::Rng;
use serde_json::{Map, Value, json};

pub const RANGES: [&str; 6] =
    ["0.0.0.0/0", "10.0.0.0/8", "10.1.0.0/16", "10.1.0.0/24", "192.0.2.0/24", "192.0.2.1"];
pub const PORTS: [[u16; 2]; 5] = [[22, 22], [20, 80], [80, 443], [23, 79], [1, 65535]];

pub struct Case {
    pub template: Value,
    /// The parameter values to deploy with, which need not be the defaults.
    pub values: Map<String, Value>,
    /// Whether peers, protocols and ports may be null or blank.
    has_blanks: bool,
}

impl Case {
    /// One of `choices`, now and then by way of a parameter.
    fn pick(&mut self, choices: &[Value], random: &mut Rng) -> Value {
        let value = random.choice(choices).unwrap().clone();
        if random.u8(..8) > 0 {
            return value;
        }
        let kind = if value.is_number() { "Number" } else { "String" };
        let name = self.parameter(json!({"Type": kind, "Default": random.choice(choices)}), value);
        json!({"Ref": name})
    }

    /// `value`, or now and then a parameter that this deployment leaves null or blank.
    fn or_blank(&mut self, value: Value, random: &mut Rng) -> Value {
        if !self.has_blanks || !value.is_string() || random.u8(..5) > 0 {
            return value;
        }
        let blank = random.choice([json!(""), Value::Null]).unwrap();
        let given = if random.bool() { blank.clone() } else { value };
        json!({"Ref": self.parameter(json!({"Type": "String", "Default": blank}), given)})
    }

    /// Like [`Self::or_blank`] for AOS, whose inputs are never null.
    fn or_blank_input(&mut self, value: &str, random: &mut Rng) -> Value {
        if !self.has_blanks || random.u8(..3) > 0 {
            return value.into();
        }
        let name = format!("p{}", self.values.len());
        self.template["inputs"][&name] = json!({"type": "string", "default": value});
        self.values.insert(name.clone(), if random.bool() { "" } else { value }.into());
        json!({"get_input": name})
    }

    fn parameter(&mut self, declaration: Value, value: Value) -> String {
        let name = format!("p{}", self.values.len());
        self.template["Parameters"][&name] = declaration;
        self.values.insert(name.clone(), value);
        name
    }
}

/// The groups, and those of each server.
pub fn topology(random: &mut Rng) -> (Vec<String>, [Vec<String>; 3]) {
    let groups: Vec<_> = (0..random.usize(1..4)).map(|number| format!("g{number}")).collect();
    let (most, is_uniform) = (random.usize(1..=groups.len()), random.bool());
    let servers = [(); 3].map(|()| {
        let mut own = groups.clone();
        if !is_uniform {
            random.shuffle(&mut own);
        }
        own.truncate(most);
        own
    });
    (groups, servers)
}

pub fn ros(seed: u64, has_denies: bool, has_blanks: bool) -> Case {
    let random = &mut Rng::with_seed(seed);
    let mut case =
        Case { template: json!({"ROSTemplateFormatVersion": "2015-09-01"}), values: Map::new(), has_blanks };
    let (groups, servers) = topology(random);
    let kind = if random.u8(..4) == 0 { "enterprise" } else { "normal" };
    let mut resources = json!({});
    for group in &groups {
        resources[group] = json!({"Type": "ALIYUN::ECS::SecurityGroup", "Properties": {
            "SecurityGroupType": kind, "SecurityGroupIngress": [], "SecurityGroupEgress": []}});
    }
    for (number, own) in servers.iter().enumerate() {
        let ids: Vec<_> = own.iter().map(|group| json!({"Ref": group})).collect();
        resources[format!("s{number}")] = json!({"Type": "ALIYUN::ECS::Instance", "Properties": {
            "ImageId": "m-1", "InstanceType": "ecs.g6.large", "AllocatePublicIP": false, "SecurityGroupIds": ids}});
    }
    for number in 0..random.u8(2..9) {
        let (list, side) = if random.u8(..3) > 0 {
            ("SecurityGroupIngress", "Source")
        } else {
            ("SecurityGroupEgress", "Dest")
        };
        let protocols = ["all", "tcp", "tcp", "tcp", "udp", "icmp", "gre"];
        let protocol = *random.choice(&protocols[..if has_denies { 7 } else { 6 }]).unwrap();
        let ports = match protocol {
            "tcp" | "udp" => case.pick(&PORTS.map(|[first, last]| json!(format!("{first}/{last}"))), random),
            _ => json!("-1/-1"),
        };
        let priority = case.pick(&[1, 1, 2, 3, 100].map(Value::from), random);
        let mut rule = json!({"IpProtocol": protocol, "PortRange": ports, "Priority": priority});
        if has_denies {
            rule["Policy"] = case.pick(&["accept", "accept", "drop"].map(Value::from), random);
        }
        match random.u8(..6) {
            0 => rule[format!("{side}GroupId")] = json!({"Ref": random.choice(&groups)}),
            _ => rule[format!("{side}CidrIp")] = case.pick(&RANGES.map(Value::from), random),
        }
        let range = format!("{side}CidrIp");
        for key in ["IpProtocol", "PortRange", &range] {
            if let Some(value) = rule.get_mut(key) {
                *value = case.or_blank(value.take(), random);
            }
        }
        let group = random.choice(&groups).unwrap();
        // A rule that names a group is a resource of its own, as groups that name each other would be a cycle.
        if rule.get(format!("{side}GroupId")).is_none() && random.bool() {
            resources[group]["Properties"][list].as_array_mut().unwrap().push(rule);
            continue;
        }
        rule["SecurityGroupId"] = json!({"Ref": group});
        let mut resource = json!({"Type": format!("ALIYUN::ECS::{list}"), "Properties": rule});
        if has_blanks && resource["Properties"][&range].is_string() && random.u8(..3) == 0 {
            let ranges = json!([resource["Properties"][&range].take(), ""]);
            let list = case.parameter(json!({"Type": "CommaDelimitedList", "Default": ranges}), ranges);
            resource["Properties"][&range] = json!({"Fn::Select": [{"Ref": "ALIYUN::Index"}, {"Ref": list}]});
            resource["Count"] = 2.into();
        }
        if random.u8(..4) == 0 {
            let name =
                case.parameter(json!({"Type": "Boolean", "Default": random.bool()}), random.bool().into());
            case.template["Conditions"][format!("if_{name}")] = json!({"Fn::Equals": [{"Ref": name}, true]});
            resource["Condition"] = format!("if_{name}").into();
        }
        resources[format!("r{number}")] = resource;
    }
    case.template["Resources"] = resources;
    case
}

/// AOS has no denies.
pub fn aos(seed: u64, has_blanks: bool) -> Case {
    let random = &mut Rng::with_seed(seed);
    let template = json!({"tosca_definitions_version": "huaweicloud_tosca_version_1_0"});
    let mut case = Case { template, values: Map::new(), has_blanks };
    let (groups, servers) = topology(random);
    let mut nodes = json!({});
    for group in &groups {
        nodes[group] = json!({"type": "HuaweiCloud.VPC.SecurityGroup", "properties": {"name": group}});
    }
    for (number, own) in servers.iter().enumerate() {
        let ids: Vec<_> = own.iter().map(|group| json!({"id": {"get_reference": group}})).collect();
        nodes[format!("s{number}")] =
            json!({"type": "HuaweiCloud.ECS.CloudServer", "properties": {"securityGroups": ids}});
    }
    for number in 0..random.u8(2..9) {
        let mut rule = json!({
            "securityGroupId": {"get_reference": random.choice(&groups)},
            "direction": random.choice(["ingress", "ingress", "egress"]),
        });
        if let Some(protocol) = random.choice([None, Some("TCP"), Some("UDP"), Some("ICMP")]).flatten() {
            rule["protocol"] = case.or_blank_input(protocol, random);
            if protocol != "ICMP" && random.u8(..4) > 0 {
                [rule["minPort"], rule["maxPort"]] = random.choice(PORTS).unwrap().map(Value::from);
            }
        }
        match random.u8(..6) {
            0 => {}
            1 => rule["remoteSecurityGroupId"] = json!({"get_reference": random.choice(&groups)}),
            _ => rule["remoteIpPrefix"] = case.or_blank_input(random.choice(RANGES).unwrap(), random),
        }
        nodes[format!("r{number}")] =
            json!({"type": "HuaweiCloud.VPC.SecurityGroupRule", "properties": rule});
    }
    case.template["node_templates"] = nodes;
    case
}
