//! What becomes of the arguments that a template leaves out.

use serde_json::{Value, json};

use crate::testing::{Converted, converted};
use crate::{Cloud, Options, Outcome, Target};

fn ros(body: &str, parameters: &[(&str, &str)]) -> Converted {
    converted(&format!("ROSTemplateFormatVersion: '2015-09-01'{body}"), parameters)
}

fn convert(body: &str, options: &Options) -> Outcome {
    let template = format!("ROSTemplateFormatVersion: '2015-09-01'{body}");
    crate::convert(template.as_bytes(), Target::Terraform, options)
}

/// The block of a resource, in which an expression reads `${...}`.
fn block(outcome: &Outcome, type_name: &str, name: &str) -> Value {
    let module: Value = hcl::from_str(outcome.text.as_ref().unwrap()).unwrap();
    let block = &module["resource"][type_name][name];
    assert!(block.is_object(), "no {type_name}.{name} in {module:#}");
    block.clone()
}

fn ignores(block: &Value, argument: &str) -> bool {
    let ignored = block["lifecycle"]["ignore_changes"].as_array();
    ignored.is_some_and(|ignored| ignored.contains(&format!("${{{argument}}}").into()))
}

fn codes_about(outcome: &Outcome, argument: &str) -> Vec<String> {
    let about = outcome.report.findings.iter().filter(|one| one.message.contains(&format!("`{argument}`")));
    about.map(|finding| finding.code.to_string()).collect()
}

#[test]
fn the_mode_of_a_balancer_is_written_wherever_it_would_be_null() {
    let template = "
Parameters: {Mode: {Type: String, Default: null}}
Resources:
  Plain:
    Type: ALIYUN::ALB::LoadBalancer
    Properties: &balancer
      {LoadBalancerEdition: Standard, AddressType: Intranet, VpcId: v, LoadBalancerBillingConfig: {PayType: PostPay},
       ZoneMappings: [{ZoneId: a, VSwitchId: s}, {ZoneId: b, VSwitchId: t}]}
  Chosen:
    Type: ALIYUN::ALB::LoadBalancer
    Properties: {<<: *balancer, AddressAllocatedMode: !Ref Mode}";
    let mode = |name: &str, parameters| {
        ros(template, parameters).arguments(&format!("alicloud_alb_load_balancer.{name}"))["address_allocated_mode"].clone()
    };
    assert_eq!(mode("plain", &[]), "Fixed");
    assert_eq!(mode("chosen", &[]), "Fixed");
    assert_eq!(mode("chosen", &[("Mode", "Dynamic")]), "Dynamic");
}

#[test]
fn a_name_that_the_cloud_may_pick_is_ignored_unless_it_is_surely_given() {
    let template = "
Parameters: {Optional: {Type: String, Default: null}, Blank: {Type: String, Default: ''}, Required: {Type: String}}
Resources:
  Unnamed: {Type: ALIYUN::ESS::ScalingGroup, Properties: {MinSize: 0, MaxSize: 2}}
  A: {Type: ALIYUN::ESS::ScalingGroup, Properties: {MinSize: 0, MaxSize: 2, ScalingGroupName: !Ref Optional}}
  B: {Type: ALIYUN::ESS::ScalingGroup, Properties: {MinSize: 0, MaxSize: 2, ScalingGroupName: !Ref Blank}}
  Named: {Type: ALIYUN::ESS::ScalingGroup, Properties: {MinSize: 0, MaxSize: 2, ScalingGroupName: !Ref Required}}";
    let outcome = convert(template, &Options::default());
    let is_ignored =
        |name| ignores(&block(&outcome, "alicloud_ess_scaling_group", name), "scaling_group_name");
    assert_eq!(["unnamed", "a", "b", "named"].map(is_ignored), [true, true, true, false]);
    assert_eq!(codes_about(&outcome, "scaling_group_name"), ["changes-ignored", "changes-ignored"]);
}

#[test]
fn the_share_of_regular_servers_follows_the_policy() {
    let template = "
Parameters: {Policy: {Type: String, Default: COMPOSABLE}}
Resources:
  Pool: {Type: ALIYUN::ESS::ScalingGroup, Properties: {MinSize: 0, MaxSize: 2, MultiAZPolicy: !Ref Policy}}
  Mixed:
    Type: ALIYUN::ESS::ScalingGroup
    Properties: {MinSize: 0, MaxSize: 2, MultiAZPolicy: COMPOSABLE, OnDemandPercentageAboveBaseCapacity: 0}";
    let share = |name: &str, parameters| {
        let result = ros(template, parameters);
        result.arguments(&format!("alicloud_ess_scaling_group.{name}"))["on_demand_percentage_above_base_capacity"].clone()
    };
    assert_eq!(share("pool", &[]), 100);
    assert_eq!(share("pool", &[("Policy", "COST_OPTIMIZED")]), Value::Null);
    assert_eq!(share("mixed", &[]), 0);
}

const DATABASE: &str = "
Resources:
  Net: {Type: ALIYUN::ECS::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
  Data: {Type: ALIYUN::ECS::VSwitch, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, ZoneId: cn-beijing-h}}
  Orders:
    Type: ALIYUN::RDS::DBInstance
    Properties:
      Engine: MySQL
      EngineVersion: '8.0'
      DBInstanceClass: rds.mysql.s2.large
      DBInstanceStorage: 100
      SecurityIPList: 10.0.0.0/16
      VpcId: !Ref Net
      VSwitchId: !Ref Data";

#[test]
fn log_backup_stays_on_unless_the_template_turns_it_off() {
    let policy = |more: &str| {
        ros(&format!("{DATABASE}\n      {more}"), &[])
            .arguments("alicloud_db_backup_policy.orders_backup")
            .clone()
    };
    assert_eq!(policy("LogBackupRetentionPeriod: 14")["enable_backup_log"], true);
    assert_eq!(policy("BackupRetentionPeriod: 14")["enable_backup_log"], true);
    assert_eq!(policy("EnableBackupLog: false")["enable_backup_log"], false);
}

#[test]
fn the_backup_policy_of_a_moved_database_is_written_whole_or_ignored_whole() {
    let options = Options { cloud: Some(Cloud::Baidu), ..Options::default() };
    let instance = |template: &str| block(&convert(template, &options), "baiducloud_rds_instance", "orders");
    let policy = ["backup_days", "backup_time", "expire_in_days"];
    let kept = instance(&format!("{DATABASE}\n      BackupRetentionPeriod: 14"));
    assert_eq!(
        policy.map(|name| kept[name].clone()),
        [json!("0,1,2,3,4,5,6"), json!("17:00:00Z"), json!(14)]
    );
    assert_eq!(policy.map(|name| ignores(&kept, name)), [false; 3]);
    let unstated = instance(DATABASE);
    assert!(policy.iter().all(|name| unstated[name].is_null() == ignores(&unstated, name)), "{unstated:#}");
}

#[test]
fn what_a_warehouse_reads_back_is_ignored() {
    let template = "
Resources:
  Facts:
    Type: ALIYUN::Hologram::Instance
    Properties:
      {InstanceName: facts, InstanceType: Standard, ZoneId: z, Cpu: 32, PaymentType: PayAsYouGo,
       Endpoints: [{Type: VPCSingleTunnel, VpcId: v, VSwitchId: s}]}";
    let instance = block(&convert(template, &Options::default()), "alicloud_hologram_instance", "facts");
    let ignored = ["endpoints", "storage_size", "gateway_count", "cpu"].map(|name| ignores(&instance, name));
    assert_eq!(ignored, [true, true, true, false]);
}

fn with_rule(rule: &str, properties: &str) -> Outcome {
    let mut options = Options::default();
    options.read_catalog(&[("ros/own.yaml", &format!("version: 1\nrules:\n  Custom::Own: {rule}"))]).unwrap();
    convert(&format!("\nResources: {{Own: {{Type: 'Custom::Own', Properties: {properties}}}}}"), &options)
}

#[test]
fn a_suppressed_argument_gets_its_sibling() {
    let rule = "{to: alicloud_ecs_invocation, set: {command_id: c, instance_id: [i]}, properties: {Cron: frequency}}";
    let mode = |properties| {
        block(&with_rule(rule, properties), "alicloud_ecs_invocation", "own")["repeat_mode"].clone()
    };
    assert_eq!(mode("{Cron: '0 0 3 * * ?'}"), "Period");
    assert_eq!(mode("{}"), Value::Null);
}

#[test]
fn a_value_that_create_never_sends_is_a_loss() {
    let rule = "{to: alicloud_ecs_disk, set: {zone_id: z, size: 20}, properties: {Billing: payment_type}}";
    assert_eq!(
        codes_about(&with_rule(rule, "{Billing: Subscription}"), "payment_type"),
        ["unmapped-property"]
    );
    assert!(codes_about(&with_rule(rule, "{}"), "payment_type").is_empty());
}

#[test]
fn the_quirks_of_a_type_that_no_decision_covers_are_ignored_or_reported() {
    let rule = "{to: alicloud_ess_instance_refresh, set: {scaling_group_id: g, status: RollbackInProgress}}";
    let outcome = with_rule(rule, "{}");
    assert!(ignores(&block(&outcome, "alicloud_ess_instance_refresh", "own"), "checkpoints"));
    assert_eq!(codes_about(&outcome, "status"), ["approximate-value"]);
    assert_eq!(codes_about(&outcome, "skip_matching"), ["approximate-value"]);

    let rule = "{to: alicloud_sddp_data_limit, set: {resource_type: RDS, log_store_day: 30}, properties: {Audit: audit_status}}";
    assert_eq!(codes_about(&with_rule(rule, "{}"), "log_store_day"), ["approximate-value"]);
    assert!(codes_about(&with_rule(rule, "{Audit: 1}"), "log_store_day").is_empty());
}

#[test]
fn a_described_default_is_written_only_where_the_provider_would_not_leave_it_to_the_api() {
    let result = ros(
        "
Resources:
  Ack:
    Type: ALIYUN::CS::ManagedKubernetesCluster
    Properties: {Name: ack, VpcId: v, VSwitchIds: [s]}
  Logged:
    Type: ALIYUN::FC::Service
    Properties: {ServiceName: logged, LogConfig: {Project: p, Logstore: l}}
  Quiet: {Type: ALIYUN::FC::Service, Properties: {ServiceName: quiet}}
  Volume: {Type: ALIYUN::ECS::Disk, Properties: {ZoneId: z, Size: 20, DiskCategory: cloud_ssd}}",
        &[],
    );
    assert_eq!(result.arguments("alicloud_cs_managed_kubernetes.ack")["node_cidr_mask"], 25);
    assert_eq!(
        result.arguments("alicloud_fc_service.logged")["log_config"][0]["enable_request_metrics"],
        true
    );
    assert_eq!(result.arguments("alicloud_fc_service.quiet")["log_config"], Value::Null);
    assert_eq!(result.arguments("alicloud_ecs_disk.volume")["performance_level"], Value::Null);
}

#[test]
fn the_api_server_of_a_dedicated_cluster_stays_private() {
    let template = "
Resources:
  Old:
    Type: ALIYUN::CS::KubernetesCluster
    Properties: {Name: old, MasterVSwitchIds: [a, b, c], MasterInstanceTypes: [t, t, t], KeyPair: k}";
    assert_eq!(ros(template, &[]).arguments("alicloud_cs_kubernetes.old")["slb_internet_enabled"], false);
}

#[test]
fn an_empty_record_is_no_tags() {
    let template = "
Parameters: {Marks: {Type: Json, Default: {}}}
Resources:
  Live: {Type: ALIYUN::ECS::VPC, Properties: {CidrBlock: 10.0.0.0/8, Tags: !Ref Marks}}
  Fixed: {Type: ALIYUN::ECS::VPC, Properties: {CidrBlock: 10.0.0.0/8, Tags: {}}}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("alicloud_vpc.live")["tags"], json!({}));
    assert_eq!(result.arguments("alicloud_vpc.fixed")["tags"], Value::Null);
    let tagged = ros(template, &[("Marks", r#"[{"Key": "team", "Value": "web"}]"#)]);
    assert_eq!(tagged.arguments("alicloud_vpc.live")["tags"], json!({"team": "web"}));
}

#[test]
fn the_input_for_a_refused_value_says_what_to_put() {
    let rule = "{to: alicloud_ecs_disk, set: {zone_id: z}, properties: {Billing: payment_type}}";
    let text = with_rule(rule, "{Billing: Weekly}").text.unwrap();
    assert!(text.contains("The template has `Weekly`, but it must be one of"), "{text}");
}

#[test]
fn a_choice_that_the_provider_refuses_is_a_loss() {
    let template = "
Parameters: {Disk: {Type: String, Default: cloud_ssd, AllowedValues: [cloud_ssd, floppy]}}
Resources: {Volume: {Type: ALIYUN::ECS::Disk, Properties: {ZoneId: z, Size: 20, DiskCategory: !Ref Disk}}}";
    assert_eq!(codes_about(&convert(template, &Options::default()), "category"), ["invalid-value"]);
}

#[test]
fn an_argument_that_is_set_only_where_it_is_sent_is_no_loss() {
    let template = "
Parameters: {Kind: {Type: String}}
Resources:
  Hook:
    Type: ALIYUN::FC::Trigger
    Properties:
      {ServiceName: s, FunctionName: f, TriggerName: hook, TriggerType: !Ref Kind, TriggerConfig: {filterTag: a}}";
    assert_eq!(codes_about(&convert(template, &Options::default()), "config"), [""; 0]);
}
