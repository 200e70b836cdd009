//! Random Terraform for each provider, with groups `g0`, `g1`, ... and servers `s0`, `s1`, ...

use fastrand::Rng;
use serde_json::{Map, Value, json};
use stackshift::Cloud;

use super::generate::{PORTS, RANGES, topology};

pub struct Configuration {
    pub code: String,
    /// The values to deploy with, which need not be the defaults.
    pub values: Map<String, Value>,
    random: Rng,
}

type Arguments = Vec<(&'static str, String)>;

fn quoted(text: &str) -> String {
    json!(text).to_string()
}

impl Configuration {
    pub fn new(seed: u64, cloud: Cloud, has_denies: bool) -> Self {
        let mut this = Self { code: String::new(), values: Map::new(), random: Rng::with_seed(seed) };
        let (groups, servers) = topology(&mut this.random);
        let (group, server, membership) = match cloud {
            Cloud::Alibaba => ("alicloud_security_group", "alicloud_instance", "security_groups"),
            Cloud::Huawei => {
                ("huaweicloud_networking_secgroup", "huaweicloud_compute_instance", "security_group_ids")
            }
            _ => ("baiducloud_security_group", "baiducloud_instance", "security_groups"),
        };
        let strictness = match cloud {
            _ if this.random.u8(..3) > 0 => None,
            Cloud::Alibaba => this.random.choice([
                ("security_group_type", quoted("enterprise")),
                ("inner_access_policy", quoted("Drop")),
            ]),
            Cloud::Huawei => Some(("delete_default_rules", "true".into())),
            _ => None,
        };
        groups.iter().for_each(|name| this.block(group, name, Vec::from_iter(strictness.clone())));
        let ids =
            |names: &[String]| names.iter().map(|name| format!("{group}.{name}.id")).collect::<Vec<_>>();
        for (number, own) in servers.iter().enumerate() {
            this.block(
                server,
                &format!("s{number}"),
                vec![(membership, format!("[{}]", ids(own).join(", ")))],
            );
        }
        for number in 0..this.random.u8(2..9) {
            let rule = this.rule(cloud, &ids(&groups), has_denies);
            this.block(&format!("{group}_rule"), &format!("r{number}"), rule);
        }
        this
    }

    fn block(&mut self, type_name: &str, name: &str, arguments: Arguments) {
        let lines: String = arguments.iter().map(|(name, value)| format!("  {name} = {value}\n")).collect();
        self.code += &format!("resource \"{type_name}\" \"{name}\" {{\n{lines}}}\n");
    }

    fn variable(&mut self, default: &Value, value: Value) -> String {
        let name = format!("p{}", self.values.len());
        self.code += &format!("variable \"{name}\" {{\n  default = {default}\n}}\n");
        self.values.insert(name.clone(), value);
        format!("var.{name}")
    }

    /// One of `choices`, now and then by way of a variable.
    fn pick<T: Into<Value> + Clone>(&mut self, choices: &[T]) -> String {
        let [value, default] = [(); 2].map(|()| self.random.choice(choices).unwrap().clone().into());
        if self.random.u8(..8) > 0 { value.to_string() } else { self.variable(&default, value) }
    }

    fn rule(&mut self, cloud: Cloud, groups: &[String], has_denies: bool) -> Arguments {
        let is_ingress = self.random.u8(..3) > 0;
        let protocol = self.random.choice(["all", "tcp", "tcp", "tcp", "udp", "icmp"]).unwrap();
        let [direction, protocol_key, ports, range, group] = match cloud {
            Cloud::Alibaba => ["type", "ip_protocol", "port_range", "cidr_ip", "source_security_group_id"],
            Cloud::Huawei => ["direction", "protocol", "ports", "remote_ip_prefix", "remote_group_id"],
            _ if is_ingress => ["direction", "protocol", "port_range", "source_ip", "source_group_id"],
            _ => ["direction", "protocol", "port_range", "dest_ip", "dest_group_id"],
        };
        let mut rule = vec![
            ("security_group_id", self.random.choice(groups).unwrap().clone()),
            (direction, quoted(if is_ingress { "ingress" } else { "egress" })),
        ];
        // Huawei and Baidu read what is left out as any.
        let is_strict = cloud == Cloud::Alibaba;
        if protocol != "all" || is_strict {
            rule.push((protocol_key, quoted(protocol)));
        }
        match protocol {
            "tcp" | "udp" if cloud == Cloud::Huawei && self.random.bool() => {
                let bounds = self.random.choice(PORTS).unwrap().map(|port| port.to_string());
                rule.extend(["port_range_min", "port_range_max"].into_iter().zip(bounds));
            }
            "tcp" | "udp" if is_strict || self.random.u8(..4) > 0 => {
                let between = if is_strict { '/' } else { '-' };
                rule.push((ports, self.pick(&PORTS.map(|[first, last]| format!("{first}{between}{last}")))));
            }
            _ if is_strict => rule.push((ports, quoted("-1/-1"))),
            _ => {}
        }
        match self.random.u8(..6) {
            0 => rule.push((group, self.random.choice(groups).unwrap().clone())),
            1 if !is_strict => {}
            _ => rule.push((range, self.pick(&RANGES[..5]))),
        }
        if has_denies && cloud != Cloud::Baidu {
            let (key, [allow, deny]) =
                if is_strict { ("policy", ["accept", "drop"]) } else { ("action", ["allow", "deny"]) };
            rule.extend([
                (key, self.pick(&[allow, allow, deny])),
                ("priority", self.pick(&[1, 1, 2, 3, 100])),
            ]);
        }
        if cloud == Cloud::Huawei {
            rule.push(("ethertype", quoted("IPv4")));
        }
        if self.random.u8(..4) == 0 {
            let [default, value] = [(); 2].map(|()| Value::from(self.random.bool()));
            rule.push(("count", format!("{} ? 1 : 0", self.variable(&default, value))));
        }
        rule
    }
}
