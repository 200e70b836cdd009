//! Random stacks and packets: a result admits nothing that its source refuses, and refuses nothing
//! more without saying so.

mod clouds;
mod generate;
mod providers;
pub mod read;

use clouds::{Deployment, Packet, Peer};
use generate::Case;
use providers::Configuration;
use serde_json::{Map, Value};
use stackshift::{Cloud, Options, Report, Target};

use super::{Module, paths, text};

const SEEDS: u64 = 120;

fn packets(deployment: &Deployment) -> Vec<Packet> {
    let outsiders =
        ["10.1.2.3", "10.1.200.1", "10.9.9.9", "10.200.0.1", "192.0.2.1", "192.0.2.200", "198.51.100.1"];
    let outsiders = outsiders.map(|address| Peer { address: address.parse().unwrap(), server: None });
    let servers = (0..deployment.servers.len())
        .map(|at| Peer { address: [10, 1, 0, 10 + at as u8].into(), server: Some(at) });
    let ports = [1, 19, 20, 21, 22, 23, 79, 80, 81, 443, 444, 65535];
    let kinds = ["tcp", "udp"].into_iter().flat_map(|name| ports.map(|port| (name, port)));
    let kinds: Vec<_> = kinds.chain([("icmp", 1), ("gre", 1)]).collect();
    let mut packets = Vec::new();
    for peer in outsiders.into_iter().chain(servers) {
        for server in (0..deployment.servers.len()).filter(|server| peer.server != Some(*server)) {
            for (&(protocol, port), is_ingress) in kinds.iter().flat_map(|kind| [(kind, true), (kind, false)])
            {
                packets.push(Packet { server, is_ingress, protocol, port, peer });
            }
        }
    }
    packets
}

fn says_it_refuses_more(report: &Report) -> bool {
    report
        .findings
        .iter()
        .any(|found| found.code == "closed" || found.message.contains("between the group's members"))
}

/// Checks every packet, and returns whether the result admits exactly what its source does.
fn check_terraform(case: &Case, source: &Deployment, from: Cloud, to: Cloud, seed: u64) -> bool {
    check_code(&case.template.to_string(), &case.values, source, [from, to], seed)
}

fn check_code(
    code: &str,
    values: &Map<String, Value>,
    source: &Deployment,
    [from, to]: [Cloud; 2],
    seed: u64,
) -> bool {
    let module = Module::of(code, to);
    let result = read::terraform(&module.text, values, to);
    let with_defaults = result.with_usual_defaults();
    let may_refuse_more = says_it_refuses_more(&module.report);
    let warns_of_defaults = !paths(&module.report, "unsupported-feature").is_empty();
    let context = |packet| format!("seed {seed} to {to}: {packet:?}\n{code}\n{values:?}\n{}", module.text);
    for packet in packets(source) {
        let verdicts = source.verdicts(from, &packet);
        let (before, is_certain) = (verdicts.contains(&true), !verdicts.contains(&false));
        for after in result.verdicts(to, &packet) {
            assert!(before || !after, "more open, {}", context(packet));
            assert!(after || !is_certain || may_refuse_more, "silently closed, {}", context(packet));
        }
        // Baidu does not say whether a new group has rules of its own.
        if to == Cloud::Baidu && !before && !warns_of_defaults && !may_refuse_more {
            assert!(!with_defaults.verdicts(to, &packet)[0], "open by default, {}", context(packet));
        }
    }
    for server in (0..result.servers.len()).filter(|_| to != Cloud::Alibaba && !may_refuse_more) {
        let peer = Peer { address: [169, 254, 169, 254].into(), server: None };
        let packet = Packet { server, is_ingress: false, protocol: "tcp", port: 80, peer };
        assert!(!result.verdicts(to, &packet).contains(&false), "no metadata, {}", context(packet));
    }
    !may_refuse_more
}

/// Like [`check_terraform`], for a result in the dialect of the cloud `to`.
fn check_dialect(mut case: Case, from: Cloud, to: Cloud, seed: u64) -> bool {
    let dialect = if to == Cloud::Huawei { Target::Tosca } else { Target::Ros };
    let outcome = stackshift::convert(case.template.to_string().as_bytes(), dialect, &Options::default());
    let (template, mut options) = (text(&outcome), Options::default());
    for (name, value) in &mut case.values {
        if template.contains(&format!(" {name}:")) && !value.is_null() {
            options.set_parameter(name, &value.to_string().replace(['"', '[', ']'], ""));
        } else if let Some(default) = case.template["Parameters"][name].get("Default") {
            // What a dialect cannot compute with is fixed at its default.
            *value = default.clone();
        }
    }
    let source = &if from == Cloud::Huawei { read::aos(&case) } else { read::ros(&case) };
    let deployed = text(&stackshift::evaluate(template.as_bytes(), &options));
    let result = read::dialect(&serde_json::from_str::<Value>(&deployed).unwrap()["resources"], source);
    let may_refuse_more = says_it_refuses_more(&outcome.report);
    let context =
        |packet| format!("seed {seed}: {packet:?}\n{}\n{:?}\n{template}", case.template, case.values);
    for packet in packets(source) {
        let before = source.verdicts(from, &packet)[0];
        for after in result.verdicts(to, &packet) {
            assert!(before || !after, "more open, {}", context(packet));
            assert!(after || !before || may_refuse_more, "silently closed, {}", context(packet));
        }
    }
    !may_refuse_more
}

#[test]
fn sets_of_allows_are_kept_exactly() {
    for seed in 0..SEEDS / 3 {
        let ros = generate::ros(seed, false, false);
        for to in [Cloud::Huawei, Cloud::Baidu] {
            assert!(check_terraform(&ros, &read::ros(&ros), Cloud::Alibaba, to, seed), "seed {seed} to {to}");
        }
        let aos = generate::aos(seed, false);
        for to in [Cloud::Alibaba, Cloud::Baidu] {
            assert!(check_terraform(&aos, &read::aos(&aos), Cloud::Huawei, to, seed), "seed {seed} to {to}");
        }
    }
}

#[test]
fn with_denies_a_result_is_never_more_open_and_says_where_it_is_less() {
    for to in [Cloud::Huawei, Cloud::Baidu] {
        let is_exact = |seed: &u64| {
            let case = generate::ros(*seed, true, false);
            check_terraform(&case, &read::ros(&case), Cloud::Alibaba, to, *seed)
        };
        // A result that blocked all traffic would pass those checks too.
        let exact = (0..SEEDS).filter(is_exact).count() as u64;
        assert!(exact > SEEDS / 10, "only {exact} results on {to} are exact");
    }
}

#[test]
fn what_is_null_or_blank_opens_nothing_on_any_cloud() {
    for seed in 0..SEEDS / 3 {
        let (ros, aos) = (generate::ros(seed, seed % 2 == 0, true), generate::aos(seed, true));
        for to in [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu] {
            check_terraform(&ros, &read::ros(&ros), Cloud::Alibaba, to, seed);
            check_terraform(&aos, &read::aos(&aos), Cloud::Huawei, to, seed);
        }
    }
}

#[test]
fn a_result_in_a_dialect_is_never_more_open_either() {
    let mut exact = [0, 0];
    for seed in 0..SEEDS / 2 {
        let (ros, aos) =
            (generate::ros(seed, seed % 3 == 0, seed % 2 == 0), generate::aos(seed, seed % 2 == 0));
        exact[0] += u64::from(check_dialect(ros, Cloud::Alibaba, Cloud::Huawei, seed));
        exact[1] += u64::from(check_dialect(aos, Cloud::Huawei, Cloud::Alibaba, seed));
    }
    assert!(exact.iter().all(|exact| *exact > SEEDS / 10), "only {exact:?} results are exact");
}

#[test]
fn terraform_for_each_provider_is_never_more_open_on_the_others() {
    let clouds = [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu];
    for route in
        clouds.into_iter().flat_map(|from| clouds.map(|to| [from, to])).filter(|[from, to]| from != to)
    {
        let is_exact = |seed: &u64| {
            let Configuration { code, values, .. } =
                Configuration::new(*seed, route[0], seed.is_multiple_of(2));
            check_code(&code, &values, &read::terraform(&code, &values, route[0]), route, *seed)
        };
        let exact = (0..SEEDS / 2).filter(is_exact).count() as u64;
        assert!(exact > SEEDS / 8, "only {exact} results of {route:?} are exact");
    }
}
