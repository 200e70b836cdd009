//! The traps of AOS, at inputs other than those that the fixtures' snapshots show.

use serde_json::{Value, json};

use crate::testing::{Converted, converted};

const SERVERS: &str = "
  web:
    type: Cloud.ECS.CloudServer
    properties: {name: web, instances: {get_input: servers}, imageId: i, vpcId: v, nics: [{subnetId: s}]}
  spare:
    type: Cloud.ECS.CloudServer
    condition: has-spare
    properties: {name: spare, imageId: i, vpcId: v, nics: [{subnetId: s}]}";

/// `rest` continues the nodes, and may add sections.
fn stack(rest: &str, inputs: &[(&str, &str)]) -> Converted {
    let head = "tosca_definitions_version: cloud_tosca_version_1_0
inputs: {servers: {type: integer, default: 2}, spare: {type: boolean, default: true}, text: {type: string}}
conditions: {has-spare: {cond_eq: [{get_input: spare}, true]}}
mappings: {sizes: {north: {cidr: 10.1.0.0/16}, south: {cidr: 10.2.0.0/16}}}
node_templates:";
    converted(&format!("{head}{rest}"), inputs)
}

fn node(type_name: &str, properties: &str) -> String {
    format!("\n  node: {{type: Cloud.{type_name}, properties: {{{properties}}}}}")
}

/// One argument of every resource of a type.
fn column(result: &Converted, type_name: &str, argument: &str) -> Value {
    let addresses = result.addresses().into_iter();
    let of_type = addresses.filter(|address| address.starts_with(&format!("huaweicloud_{type_name}.")));
    of_type.map(|address| result.arguments(address)[argument].clone()).collect()
}

fn has(result: &Converted, code: &str) -> bool {
    result.findings().iter().any(|finding| finding.starts_with(code))
}

#[test]
fn an_id_is_a_list_only_for_several_servers() {
    let template = format!("{SERVERS}\noutputs: {{ids: {{value: {{get_attribute: [web, refID]}}}}}}");
    let id = |copy| format!("${{huaweicloud_compute_instance.web[{copy}].id}}");
    assert_eq!(stack(&template, &[("servers", "1")]).output("ids"), &json!(id(0)));
    assert_eq!(stack(&template, &[]).output("ids"), &json!([id(0), id(1)]));
}

#[test]
fn a_member_is_a_back_end_for_each_server_that_exists() {
    let servers =
        "poolId: p, subnetId: s, port: 80, serverId: [{get_reference: web}, {get_reference: spare}]";
    let template = SERVERS.to_owned() + &node("ULB.Member", servers);
    let back_ends = |inputs| column(&stack(&template, inputs), "lb_member", "address");
    let [first, second, spare] = ["web[0]", "web[1]", "spare"]
        .map(|server| format!("${{huaweicloud_compute_instance.{server}.access_ip_v4}}"));
    assert_eq!(back_ends(&[]), json!([first, second, spare]));
    assert_eq!(back_ends(&[("servers", "1"), ("spare", "false")]), json!([first]));
}

#[test]
fn a_member_takes_a_long_list_of_back_ends() {
    let addresses: String = (0..3000).map(|n| format!("10.0.{}.{}, ", n / 250, n % 250)).collect();
    let addresses = addresses + "{get_attribute: [spare, privateIps]}";
    let member = node("ULB.Member", &format!("poolId: p, subnetId: s, port: 80, address: [{addresses}]"));
    let template = format!(
        "tosca_definitions_version: cloud_tosca_version_1_0\nnode_templates:{member}
  spare: {{type: Cloud.ECS.CloudServer}}"
    );
    let outcome = crate::convert(template.as_bytes(), crate::Target::Terraform, &crate::Options::default());
    let body: serde_json::Value = hcl::from_str(&outcome.text.unwrap()).unwrap();
    let members = body["resource"]["huaweicloud_lb_member"].as_object().unwrap().values().next().unwrap();
    assert_eq!(members["for_each"].as_object().unwrap().len(), 3001);
}

#[test]
fn a_balancer_is_bound_to_the_address_of_its_eip() {
    let address =
        "\n  ip: {type: Cloud.VPC.EIP, properties: {publicIP: {type: 5_bgp}, bandwidth: {size: 1}}}";
    let template = node("ULB.LoadBalancer", "subnetId: s, publicIpId: {get_reference: ip}") + address;
    let addresses = column(&stack(&template, &[]), "vpc_eip_associate", "public_ip");
    assert_eq!(addresses, json!(["${huaweicloud_vpc_eip.ip.address}"]));
}

#[test]
fn a_reference_to_a_type_without_an_id_gives_what_names_it() {
    let topic = "\n  topic: {type: Cloud.SMN.Topic, properties: {name: t}}";
    let template =
        node("SMN.Subscription", "topicUrn: {get_reference: topic}, endpoint: a@example.com") + topic;
    let urns = column(&stack(&template, &[]), "smn_subscription", "topic_urn");
    assert_eq!(urns, json!(["${huaweicloud_smn_topic.topic.topic_urn}"]));
}

#[test]
fn an_empty_name_is_replaced_whenever_it_is_given() {
    let template = node("VPC.VPC", "name: {get_input: text}");
    let name = |given| column(&stack(&template, &[("text", given)]), "vpc", "name");
    assert_eq!([name(""), name("office")], [json!(["node"]), json!(["office"])]);
    let short = stack("\n  db: {type: Cloud.RDS.MySQL, properties: {name: ''}}", &[]);
    assert_eq!(column(&short, "rds_instance", "name"), json!(["node-db"]));
}

#[test]
fn user_data_is_encoded_once() {
    for data in ["aGk=", "{base64_encode: hi}"] {
        let result = stack(&node("ECS.CloudServer", &format!("userData: {data}")), &[]);
        assert_eq!(column(&result, "compute_instance", "user_data"), json!(["aGk="]));
    }
}

#[test]
fn an_empty_peer_never_admits_everyone() {
    let rule = |peers| stack(&node("VPC.SecurityGroupRule", &format!("securityGroupId: g, {peers}")), &[]);
    let blank = rule("remoteIpPrefix: ''");
    assert!(blank.addresses().is_empty() && has(&blank, "closed"));
    let by_group = rule("remoteIpPrefix: '', remoteSecurityGroupId: h");
    assert_eq!(column(&by_group, "networking_secgroup_rule", "remote_group_id"), json!(["h"]));
    assert_eq!(by_group.findings(), [""; 0]);
}

#[test]
fn a_server_whose_groups_are_unreadable_does_not_get_the_default_one() {
    let result = stack(&node("ECS.CloudServer", "securityGroupIds: [g]"), &[]);
    assert!(has(&result, "closed"));
    assert!(result.text().contains("= var.node_security_group_ids"), "{}", result.text());
}

#[test]
fn an_acl_whose_rules_are_elsewhere_denies_everything() {
    let result = stack(&node("VPC.FirewallGroup", "subnetId: [s], ingressFirewallPolicyId: policy-1"), &[]);
    let deny = json!({"action": "deny", "protocol": "any", "ip_version": 4});
    assert_eq!(column(&result, "vpc_network_acl", "ingress_rules"), json!([[deny]]));
    assert!(has(&result, "closed"));
}

#[test]
fn acl_rules_keep_the_order_of_their_policy_and_a_blank_peer_allows_nobody() {
    let template = "
  web: {type: Cloud.VPC.FirewallRule, properties: {action: ALLOW, protocol: TCP, destPort: '80:81'}}
  ssh: {type: Cloud.VPC.FirewallRule, properties: {action: ALLOW, protocol: TCP, sourceIpAddr: {get_input: text}}}
  rest: {type: Cloud.VPC.FirewallRule, properties: {protocol: UDP}}
  inbound:
    type: Cloud.VPC.FirewallPolicy.Ingress
    properties: {firewallRulesIds: [{get_reference: rest}, {get_reference: ssh}, {get_reference: web}]}"
        .to_owned()
        + &node("VPC.FirewallGroup", "ingressFirewallPolicyId: {get_reference: inbound}");
    let rules = |peer, member: &str| -> Value {
        let acls = column(&stack(&template, &[("text", peer)]), "vpc_network_acl", "ingress_rules");
        acls[0].as_array().unwrap().iter().map(|rule| rule[member].clone()).collect()
    };
    assert_eq!(rules("10.0.0.0/8", "action"), json!(["deny", "allow", "allow"]));
    assert_eq!(rules("10.0.0.0/8", "destination_port"), json!([null, null, "80-81"]));
    assert_eq!(rules("", "action"), json!(["deny", "deny", "allow"]));
}

#[test]
fn a_batch_makes_as_many_copies_as_its_limit_each_with_its_number() {
    let template = "
  child: {type: Cloud.CCE.Job, properties: {clusterId: c}}
  children:
    type: Cloud.AOS.Batch
    properties:
      limit: {get_input: servers}
      items:
        - element: child
          values: {team: shop}
          properties: |
            k8sManifest:
              kind: Job
              metadata:
                name: '{{team}}-{{item}}-of-{{limit}}'
              spec: {template: {spec: {containers: [{name: job, image: shop}]}}}
    requirements: [{item: {node: child}}]";
    let names = |limit| -> Value {
        let result = stack(template, &[("servers", limit)]);
        let jobs = result.addresses().into_iter().filter(|address| address.starts_with("kubernetes_job"));
        jobs.map(|job| result.arguments(job)["metadata"][0]["name"].clone()).collect()
    };
    assert_eq!(names("2"), json!(["shop-0-of-2", "shop-1-of-2"]));
    assert_eq!(names("0"), json!([]));
}

#[test]
fn the_origins_of_a_cdn_domain_are_replaced_only_where_the_source_node_exists() {
    let origin =
        |address| format!("sources: [{{activeStandby: master, originType: ipaddr, ipOrDomain: {address}}}]");
    let template = node("CDN.Domain", &format!("domainName: a.example.com, businessType: web, {}", origin("192.0.2.1")))
        + &format!(
            "
  moved: {{type: Cloud.CDN.Source, condition: has-spare, properties: {{domainId: {{get_reference: node}}, {}}}}}",
            origin("192.0.2.2")
        );
    for (spare, address) in [("false", "192.0.2.1"), ("true", "192.0.2.2")] {
        let sources = column(&stack(&template, &[("spare", spare)]), "cdn_domain", "sources");
        assert_eq!(sources, json!([[{"origin": address, "origin_type": "ipaddr", "active": 1}]]));
    }
}

#[test]
fn a_timer_gets_its_status_after_it_is_created() {
    let timer = node(
        "FGS.TimerEventMap",
        "funcId: f, name: t, schedule_type: Rate, schedule: 3m, trigger_status: {get_input: text}",
    );
    let switches = |status| {
        column(&stack(&timer, &[("text", status)]), "fgs_function_trigger_status_action", "trigger_status")
    };
    assert_eq!([switches("ACTIVE"), switches("DISABLED")], [json!(["ACTIVE"]), json!(["DISABLED"])]);
}

#[test]
fn redis_is_on_sale_and_never_left_open() {
    let result = stack(&node("DCS.Redis", "capacity: 64, instanceMode: cluster, securityGroupId: g"), &[]);
    let cache = result.arguments("huaweicloud_dcs_instance.node");
    assert_eq!((&cache["engine_version"], &cache["security_group_id"]), (&json!("5.0"), &json!(null)));
    assert_eq!(result.arguments("data.huaweicloud_dcs_flavors.node")["cache_mode"], "proxy");
    for expected in ["= var.node_password", "ip_address = var.node_clients", "length(var.node_clients) >= 1"]
    {
        assert!(result.text().contains(expected), "{}", result.text());
    }
    assert!(has(&result, "closed"));

    let unguarded = stack(&node("DCS.Redis", "capacity: 2, availablityZone1: north-b"), &[]);
    assert!(!unguarded.text().contains("whitelists"));
    assert!(unguarded.text().contains(r#".available_zones, "north-b")"#), "{}", unguarded.text());
}

#[test]
fn a_retired_version_or_disk_gives_way_to_one_on_sale_and_replaces_nothing() {
    let database = |engine: &str, version: &str, disk: &str| {
        let properties =
            format!("dataStore: {{version: '{version}'}}, volume: {{volumetype: {disk}, size: 40}}");
        let result = stack(&node(&format!("RDS.{engine}"), &properties), &[]);
        let instance = result.arguments("huaweicloud_rds_instance.node");
        let is_kept = ["db[0].version", "volume[0].type"].map(|path| result.text().contains(path));
        json!([instance["db"][0]["version"], instance["volume"][0]["type"], is_kept])
    };
    assert_eq!(database("MySQL", "5.6.39", "COMMON"), json!(["5.7", "CLOUDSSD", [true, true]]));
    assert_eq!(database("MySQL", "8.0", "ESSD"), json!(["8.0", "ESSD", [false, false]]));
    assert_eq!(database("PostgreSQL", "11.5", "ESSD"), json!(["13", "ESSD", [true, false]]));

    let disk = |more: &str| {
        let result = stack(&node("EVS.NonSharedVolume", &format!("size: 10, volumeType: SATA{more}")), &[]);
        column(&result, "evs_volume", "volume_type")
    };
    assert_eq!([disk(""), disk(", snapshotId: s")], [json!(["SAS"]), json!(["SATA"])]);
    assert!(has(&stack(&node("SFS.FileSystem", "size: 1, vpcId: v"), &[]), "unsupported-feature"));
}

#[test]
fn an_inline_user_gets_the_databases_that_it_names() {
    let mysql = |more: &str| {
        stack(
            &node(
                "RDS.MySQL",
                &format!("dataBase: {{name: shop}}, dbUser: {{name: u, userPassword: p{more}}}"),
            ),
            &[],
        )
    };
    let granted = mysql(", userDatabase: [{name: shop}]");
    assert_eq!(column(&granted, "rds_mysql_database_privilege", "db_name"), json!(["shop"]));
    assert!(!has(&granted, "closed") && has(&mysql(""), "closed"));
}

#[test]
fn a_standby_follows_its_switch() {
    let properties = "availabilityZone: a, HA: {enable: {get_input: text}, replicationMode: async}";
    let shape = |enable| {
        let result = stack(&node("RDS.MySQL", properties), &[("text", enable)]);
        ["availability_zone", "ha_replication_mode"]
            .map(|name| column(&result, "rds_instance", name)[0].clone())
    };
    assert_eq!(shape("true"), [json!(["a", "a"]), json!("async")]);
    assert_eq!(shape("false"), [json!(["a"]), json!(null)]);
}

#[test]
fn a_patch_release_is_cut_off() {
    for (engine, given, major) in [
        ("MySQL", "5.7.21", "5.7"),
        ("MySQL", "8.0", "8.0"),
        ("PostgreSQL", "9.6.5", "13"),
        ("PostgreSQL", "14.3", "14"),
    ] {
        let result = stack(&node(&format!("RDS.{engine}"), &format!("dataStore: {{version: {given}}}")), &[]);
        assert_eq!(column(&result, "rds_instance", "db")[0][0]["version"], major);
    }
}

#[test]
fn a_placeholder_makes_no_database() {
    let result =
        stack(&node("RDS.MySQL", "dataBase: {name: unset}, dbUser: {name: unset, userPassword: unset}"), &[]);
    assert_eq!(result.addresses(), ["huaweicloud_rds_instance.node"]);
}

#[test]
fn an_unknown_member_of_a_grant_withholds_writing() {
    let user = "instanceId: i, dbUser: {name: n, userPassword: p, userDatabase: [{name: d, access: read}]}";
    let result = stack(&node("RDS.MySQL.User", user), &[]);
    assert_eq!(column(&result, "rds_mysql_database_privilege", "users")[0][0]["readonly"], true);
}

#[test]
fn each_role_is_granted_in_each_project_and_in_no_other() {
    let template = node("IAM.UserGroup", "name: n, roles: [{roleId: 'a,b', projectId: {get_input: text}}]");
    let grants = |projects| {
        let result = stack(&template, &[("text", projects)]);
        ["role_id", "project_id"].map(|name| column(&result, "identity_group_role_assignment", name))
    };
    assert_eq!(grants("p,q"), [json!(["a", "b", "a", "b"]), json!(["p", "p", "q", "q"])]);
    assert_eq!(grants(""), [json!(["a", "b"]), json!([null, null])]);
}

#[test]
fn host_security_places_no_prepaid_order() {
    let result = stack(&node("HSS.Instance", "instances: 5, hostIds: [a, b]"), &[]);
    assert_eq!(column(&result, "hss_host_protection", "charging_mode"), json!(["postPaid", "postPaid"]));
    let prepaid_only = node("HSS.Instance", "instances: 1, hostIds: [a], resourceSpecCode: hss.version.wtp");
    assert!(has(&stack(&prepaid_only, &[]), "invalid-value"));
}

#[test]
fn an_input_is_limited_to_the_backends_that_are_defined() {
    let api = "name: n, groupId: g, reqUri: /, backendType: {get_input: text}, backendApi: {urlDomain: d, reqUri: /}";
    assert!(stack(&node("APIG.API", api), &[]).text().contains(r#"contains(["HTTP", "MOCK"], var.text)"#));
}

#[test]
fn a_key_is_limited_only_where_its_mapping_is_always_read() {
    let cell = "{get_in_map: [sizes, {get_input: Cloud.Region}, cidr]}";
    let is_limited = |cidr: &str| {
        let result = stack(&node("VPC.VPC", &format!("cidr: {cidr}")), &[]);
        result.text().contains(r#"contains(["north", "south"], var.region)"#)
    };
    assert!(is_limited(cell));
    assert!(!is_limited(&format!("{{cond_if: [has-spare, {cell}, 10.0.0.0/8]}}")));
}
