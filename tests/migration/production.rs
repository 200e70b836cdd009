//! A stack with the services of a production site, and what each of them lets in.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use stackshift::{Cloud, CutoverKind, Status};

use super::values::plan::Plan;
use super::{Module, paths, ros};

const BOOKINGS: &str = include_str!("../../fixtures/ros/production/bookings.yml");

/// The ports and peers of the rules of the group that guards the service `name` on Huawei.
fn admitted(module: &Module, type_name: &str, name: &str) -> Vec<[String; 2]> {
    let group = &module.resource(type_name, name)["security_group_id"];
    let rules = module.all("huaweicloud_networking_secgroup_rule").into_iter();
    (rules.filter(|rule| rule["security_group_id"] == *group && rule["direction"] == "ingress"))
        .map(|rule| ["ports", "remote_ip_prefix"].map(|key| rule[key].as_str().unwrap().to_owned()))
        .collect()
}

fn one(type_name: &str, properties: Value, cloud: Cloud) -> Module {
    let mut changes = json!({"Resources": {"It": {"Type": type_name, "Properties": properties}}});
    changes["Resources"]["Web"] = json!({"Properties": {"AllocatePublicIP": false}});
    changes["Parameters"] = json!({"Password": {"Type": "String", "NoEcho": true}});
    Module::of(&ros(changes), cloud)
}

#[test]
fn nothing_is_dropped_on_huawei_and_only_a_person_can_mend_the_losses() {
    let report = Module::of(BOOKINGS, Cloud::Huawei).report;
    assert!(report.resources.iter().all(|one| one.status != Status::Dropped));
    let incomplete = report.resources.iter().filter(|one| one.status == Status::Incomplete);
    assert_eq!(incomplete.map(|one| &one.name).collect::<Vec<_>>(), ["Site", "Remind", "Busy"]);
}

#[test]
fn port_443_has_the_certificate_and_port_80_redirects_to_it() {
    let module = Module::of(BOOKINGS, Cloud::Huawei);
    let listener = |name| {
        let listener = module.resource("huaweicloud_elb_listener", name);
        json!([listener["protocol"], listener["protocol_port"], listener["server_certificate"]])
    };
    assert_eq!(listener("secure"), json!(["HTTPS", 443, "${huaweicloud_elb_certificate.certificate.id}"]));
    assert_eq!(listener("plain"), json!(["HTTP", 80, null]));
    let plan = Plan::new(&module, json!({"chain": "public part", "chain_key": "private part"}));
    assert_eq!(plan.argument("huaweicloud_elb_certificate", &["certificate"]), "public part");
    assert_eq!(plan.argument("huaweicloud_elb_certificate", &["private_key"]), "private part");

    let upgrade = module.resource("huaweicloud_elb_l7policy", "plain_upgrade");
    assert_eq!(upgrade["listener_id"], "${huaweicloud_elb_listener.plain.id}");
    assert_eq!(
        upgrade["redirect_url_config"],
        json!({"protocol": "HTTPS", "port": "443", "status_code": "301"})
    );
    assert_eq!(module.resource("huaweicloud_elb_member", "secure_member_site")["protocol_port"], 3000);
}

#[test]
fn the_balancer_is_in_two_zones_of_one_look_up() {
    let module = Module::of(BOOKINGS, Cloud::Huawei);
    assert_eq!(module.body["data"]["huaweicloud_availability_zones"].as_object().unwrap().len(), 1);
    assert_eq!(module.text.matches("var.zone_a == \"\"").count(), 1);
    let zones = |inputs| {
        let mut plan = Plan::new(&module, inputs);
        plan.set("data", json!({"huaweicloud_availability_zones": {"available": {"names": ["z1", "z2"]}}}));
        plan.argument("huaweicloud_elb_loadbalancer", &["availability_zone"])
    };
    assert_eq!(zones(json!({})), json!(["z1", "z2"]));
    assert_eq!(zones(json!({"zone_b": "z7"})), json!(["z1", "z7"]));
    assert_eq!(module.body["provider"]["huaweicloud"]["region"], "${var.region}");
    assert_eq!(module.body["variable"]["region"]["default"], "cn-north-4");
}

#[test]
fn what_is_encrypted_stays_so_or_is_a_loss() {
    let (module, key) = (Module::of(BOOKINGS, Cloud::Huawei), "${huaweicloud_kms_key.key.id}");
    let server = module.resource("huaweicloud_compute_instance", "site");
    assert_eq!([&server["system_disk_kms_key_id"], &server["data_disks"]["kms_key_id"]], [key, key]);
    assert_eq!(module.resource("huaweicloud_rds_instance", "ledger")["volume"]["disk_encryption_id"], key);
    let bucket = module.resource("huaweicloud_obs_bucket", "photos");
    assert_eq!(json!([bucket["encryption"], bucket["kms_key_id"]]), json!([true, key]));

    let report = Module::of(BOOKINGS, Cloud::Baidu).report;
    let lost = paths(&report, "unmapped-property").join(" ");
    for place in ["SystemDiskEncrypted", "DiskMappings/0/Encrypted", "Ledger/Properties/EncryptionKey"] {
        assert!(lost.contains(place), "{place} is not in {lost}");
    }
}

#[test]
fn the_script_gets_the_new_endpoints() {
    let module = Module::of(BOOKINGS, Cloud::Huawei);
    let mut plan = Plan::new(&module, json!({}));
    plan.set("huaweicloud_rds_instance", json!({"ledger": {"private_ips": ["172.16.1.9"]}}));
    plan.set(
        "huaweicloud_dms_kafka_instance",
        json!({"events": {"connect_address": "172.16.1.5,172.16.1.6"}}),
    );
    let script = plan.argument("huaweicloud_compute_instance", &["user_data"]);
    let script = String::from_utf8(BASE64_STANDARD.decode(script.as_str().unwrap()).unwrap()).unwrap();
    assert!(script.contains("DATABASE=172.16.1.9 "), "{script}");
    assert!(script.contains("EVENTS=172.16.1.5:9092,172.16.1.6:9092 "), "{script}");
}

#[test]
fn backups_life_cycles_and_protection_are_kept() {
    let module = Module::of(BOOKINGS, Cloud::Huawei);
    let ledger = module.resource("huaweicloud_rds_instance", "ledger");
    assert_eq!(
        ledger["backup_strategy"],
        json!({"keep_days": 14, "start_time": "19:00-20:00", "period": "2,6"})
    );
    assert_eq!(ledger["lifecycle"]["prevent_destroy"], true);
    let rule = &module.resource("huaweicloud_obs_bucket", "photos")["lifecycle_rule"];
    assert_eq!(json!([rule["prefix"], rule["expiration"]["days"]]), json!(["drafts/", 30]));
}

fn with_trigger(name: &str, kind: &str, config: &str) -> String {
    let trigger = format!(
        "  {name}:
    Type: ALIYUN::FC::Trigger
    Properties:
      {{ServiceName: jobs, FunctionName: !GetAtt Remind.FunctionName, TriggerName: {name}, TriggerType: {kind},
       TriggerConfig: {config}}}
Outputs:"
    );
    BOOKINGS.replace("Outputs:", &trigger)
}

#[test]
fn baidu_keeps_backup_times_life_cycles_and_timers() {
    let template = with_trigger("daily", "timer", "{CronExpression: '0 15 3 * * *', Payload: all}");
    let module = Module::of(&template.replace("Tuesday", "Sunday"), Cloud::Baidu);
    let ledger = module.resource("baiducloud_rds_instance", "ledger");
    let policy = ["backup_days", "backup_time", "expire_in_days"].map(|name| &ledger[name]);
    assert_eq!(json!(policy), json!(["0,6", "19:00:00Z", 14]));
    let rule = &module.resource("baiducloud_bos_bucket", "photos")["lifecycle_rule"];
    assert_eq!(
        json!([rule["resource"], rule["condition"]["time"]["date_greater_than"], rule["action"]["name"]]),
        json!([["bookings-photos/drafts/*"], "$(lastModified)+P30D", "DeleteObject"])
    );
    assert_eq!(module.resource("baiducloud_cfc_trigger", "daily")["schedule_expression"], "cron(15 3 * * ?)");
}

#[test]
fn the_cutover_list_has_each_kind_of_task_and_only_for_another_cloud() {
    let report = Module::of(BOOKINGS, Cloud::Huawei).report;
    let about = |kind| {
        let tasks = report.cutover.iter().filter(|task| task.kind == kind);
        tasks.map(|task| task.resource.as_deref().unwrap_or("an input")).collect::<Vec<_>>()
    };
    assert_eq!(about(CutoverKind::Script), ["Site", "Site"]);
    assert_eq!(about(CutoverKind::Secret), ["Key", "ReporterKey", "an input", "an input", "an input"]);
    assert_eq!(
        about(CutoverKind::Data),
        ["Site", "Ledger", "Profiles", "Search", "Events", "Photos", "Requests"]
    );
    assert!(about(CutoverKind::Address).contains(&"Front"));
    assert_eq!(about(CutoverKind::Dns), ["Edge"]);
    assert!(Module::of(BOOKINGS, Cloud::Alibaba).report.cutover.is_empty());
}

#[test]
fn each_service_admits_only_the_clients_of_its_source() {
    let module = Module::of(BOOKINGS, Cloud::Huawei);
    assert_eq!(admitted(&module, "huaweicloud_dds_instance", "profiles"), [["8635", "172.16.1.0/25"]]);
    assert_eq!(admitted(&module, "huaweicloud_css_cluster", "search"), [["9200", "172.16.1.128/25"]]);
    assert_eq!(
        admitted(&module, "huaweicloud_dms_kafka_instance", "events"),
        [["9092", "${huaweicloud_vpc_subnet.east.cidr}"]]
    );
    assert_eq!(module.resource("huaweicloud_css_cluster", "search")["security_mode"], true);
    assert_eq!(module.all("huaweicloud_vpc_eip").len(), 1);

    let baidu = Module::of(BOOKINGS, Cloud::Baidu);
    assert_eq!(
        baidu.resource("baiducloud_mongodb_instance", "profiles")["security_ip"],
        json!(["172.16.1.0/25"])
    );
}

#[test]
fn a_document_store_without_a_whitelist_admits_nobody() {
    let properties = json!({"VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"}, "DBInstanceStorage": 20,
        "DBInstanceClass": "dds.mongo.standard", "AccountPassword": {"Ref": "Password"}});
    let huawei = one("ALIYUN::MONGODB::Instance", properties.clone(), Cloud::Huawei);
    assert!(admitted(&huawei, "huaweicloud_dds_instance", "it").is_empty());
    let baidu = one("ALIYUN::MONGODB::Instance", properties, Cloud::Baidu);
    assert_eq!(baidu.resource("baiducloud_mongodb_instance", "it")["security_ip"], json!(["127.0.0.1"]));
}

#[test]
fn no_broker_or_search_cluster_gets_a_public_address() {
    let network = json!({"VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"}});
    for (type_name, properties, written) in [
        (
            "ALIYUN::ROCKETMQ5::Instance",
            json!({"SeriesCode": "standard", "SubSeriesCode": "cluster_ha", "VpcInfo": network,
                "InternetInfo": {"InternetSpec": "enable", "FlowOutType": "payByBandwidth"}}),
            "huaweicloud_dms_rocketmq_instance",
        ),
        ("ALIYUN::AMQP::Instance", json!({"SupportEip": "eip_true"}), "huaweicloud_dms_rabbitmq_instance"),
        (
            "ALIYUN::ElasticSearch::Instance",
            json!({"Version": "7.10_with_X-Pack", "VSwitchId": {"Ref": "Sub"}, "Password": {"Ref": "Password"},
                "EnablePublic": true, "PublicWhitelist": ["192.0.2.0/24"],
                "DataNode": {"Amount": 3, "Spec": "elasticsearch.sn2ne.large", "DiskSize": 40}}),
            "huaweicloud_css_cluster",
        ),
    ] {
        let module = one(type_name, properties, Cloud::Huawei);
        let arguments = module.resource(written, "it").as_object().unwrap();
        assert!(arguments.keys().all(|name| !name.contains("public")), "{arguments:?}");
        assert!(module.all("huaweicloud_vpc_eip").is_empty());
        assert_eq!(
            module.report.resources.iter().find(|one| one.name == "It").unwrap().status,
            Status::Incomplete
        );
    }
}

#[test]
fn a_rule_that_refuses_requests_is_in_place_before_the_pool_or_closes_the_listener() {
    let huawei = Module::of(BOOKINGS, Cloud::Huawei);
    let policy = huawei.resource("huaweicloud_elb_l7policy", "secure_no_admin");
    assert_eq!(policy["fixed_response_config"]["status_code"], "403");
    let rule = huawei.resource("huaweicloud_elb_l7rule", "secure_no_admin_path");
    assert_eq!(json!([rule["compare_type"], rule["conditions"]["value"]]), json!(["STARTS_WITH", "/admin/"]));
    assert_eq!(
        huawei.resource("huaweicloud_elb_pool", "secure_pool")["depends_on"],
        json!(["${huaweicloud_elb_l7rule.secure_no_admin_path}"])
    );
    assert!(paths(&Module::of(BOOKINGS, Cloud::Baidu).report, "closed").contains(&"/Resources/Secure"));
}

#[test]
fn a_cdn_domain_is_dropped_with_a_setting_that_refuses_clients() {
    let setting = "  Guard:
    Type: ALIYUN::CDN::DomainConfig
    Properties:
      DomainNames: !GetAtt Edge.DomainName
      FunctionList: [{FunctionName: ip_allow_list_set, FunctionArgs: [{ArgName: ip_list, ArgValue: 192.0.2.1}]}]
Outputs:";
    for (cloud, type_name) in
        [(Cloud::Huawei, "huaweicloud_cdn_domain"), (Cloud::Baidu, "baiducloud_cdn_domain")]
    {
        assert_eq!(Module::of(BOOKINGS, cloud).all(type_name).len(), 1);
        let module = Module::of(&BOOKINGS.replace("Outputs:", setting), cloud);
        assert!(
            module.all(type_name).is_empty() && paths(&module.report, "closed").contains(&"/Resources/Edge")
        );
    }
}

#[test]
fn a_function_is_not_opened_to_http() {
    let template = with_trigger("door", "http", "{AuthType: function, Methods: [POST]}");
    assert!(Module::of(&template, Cloud::Huawei).all("huaweicloud_fgs_function_trigger").is_empty());
    let baidu = Module::of(&template, Cloud::Baidu);
    assert_eq!(baidu.resource("baiducloud_cfc_trigger", "door")["auth_type"], "iam");
}

#[test]
fn identities_keep_their_wiring_and_get_no_guessed_permission() {
    let module = Module::of(BOOKINGS, Cloud::Huawei);
    let role = module.resource("huaweicloud_identity_agency", "site_role");
    assert_eq!(role["all_resources_roles"], json!(["OBS ReadOnlyAccess"]));
    let server = module.resource("huaweicloud_compute_instance", "site");
    assert_eq!(server["agency_name"], "${huaweicloud_identity_agency.site_role.name}");
    let members = module.resource("huaweicloud_identity_group_membership", "auditors_members");
    assert_eq!(members["users"], json!(["${huaweicloud_identity_user.reporter.id}"]));

    let module =
        Module::of(&BOOKINGS.replace("AliyunOSSReadOnlyAccess", "AliyunEMRFullAccess"), Cloud::Huawei);
    assert!(module.resource("huaweicloud_identity_agency", "site_role").get("all_resources_roles").is_none());
    assert!(paths(&module.report, "closed")[0].starts_with("/Resources/SiteRole"));

    let own = "Policies: [{PolicyName: own, PolicyDocument: {Version: '1', Statement: [{Effect: Allow, \
               Action: ['oss:PutObject'], Resource: ['*']}]}}]";
    let template = BOOKINGS.replace("PolicyAttachments: {System: [AliyunOSSReadOnlyAccess]}", own);
    let module = Module::of(&template, Cloud::Huawei);
    module.required_input(&module.all("huaweicloud_identity_role")[0]["policy"]);
    assert!(module.report.findings.iter().any(|found| found.message.contains("oss:PutObject")));
}

#[test]
fn a_command_for_a_server_that_exists_runs_by_huaweis_agent() {
    let properties = json!({"Type": "RunShellScript", "CommandContent": "uptime", "InstanceIds": ["i-bp1"]});
    let module = one("ALIYUN::ECS::RunCommand", properties.clone(), Cloud::Huawei);
    assert_eq!(module.all("huaweicloud_coc_script_execute").len(), 1);
    assert!(module.all("huaweicloud_coc_script")[0]["content"].to_string().contains("uptime"));
    let report = one("ALIYUN::ECS::RunCommand", properties, Cloud::Baidu).report;
    assert_eq!(report.resources.iter().find(|one| one.name == "It").unwrap().status, Status::Dropped);
}

#[test]
fn a_look_up_of_the_servers_of_the_stack_needs_no_input() {
    let first =
        json!({"Fn::Jq": ["First", ".[0].PrivateIpAddress[0]", {"Fn::GetAtt": ["Found", "Instances"]}]});
    for amount in [json!(1), json!(3), json!({"Ref": "Amount"})] {
        let template = ros(json!({
            "Parameters": {"Amount": {"Type": "Number", "Default": 2}},
            "Resources": {
                "Web": {"Properties": {"MaxAmount": amount}},
                "Found": {"Type": "DATASOURCE::ECS::Instances", "Properties": {"InstanceIds": {"Fn::GetAtt": ["Web", "InstanceIds"]}}},
            },
            "Outputs": {"First": {"Value": first}},
        }));
        let module = Module::of(&template, Cloud::Huawei);
        assert!(module.report.inputs.is_empty(), "{}", module.text);
        assert!(
            module.body["output"]["first"]["value"].to_string().contains("fixed_ip_v4"),
            "{}",
            module.text
        );
        // Terraform takes the key of an instance only in brackets.
        assert!(!module.text.contains("found.web"), "{}", module.text);
    }
}

#[test]
fn a_look_up_of_a_security_group_takes_its_id_on_the_new_cloud() {
    let found =
        json!({"Type": "DATASOURCE::ECS::SecurityGroup", "Properties": {"SecurityGroupId": "sg-bp1"}});
    let mut changes = json!({"Resources": {"Found": found}});
    assert!(
        !Module::of(&ros(changes.clone()), Cloud::Huawei)
            .text
            .contains("data \"huaweicloud_networking_secgroup")
    );
    changes["Outputs"] = json!({"Id": {"Value": {"Ref": "Found"}}});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    assert_eq!(module.report.inputs.len(), 1);
    assert!(!module.text.contains("= \"sg-bp1\""), "{}", module.text);
}
