//! What the provider sends when it creates a resource, and what it reads back afterwards.

use serde_json::json;

use super::ros;
use crate::testing::Converted;

/// A template of one resource, called `It`.
fn one(type_name: &str, properties: &str) -> Converted {
    ros(&format!("Resources: {{It: {{Type: 'ALIYUN::{type_name}', Properties: {{{properties}}}}}}}"), &[])
}

/// The arguments in the `ignore_changes` of a result that has only one.
fn ignored(result: &Converted) -> Vec<&str> {
    let list = result.text().split_once("ignore_changes = [").and_then(|(_, rest)| rest.split_once(']'));
    list.map_or(Vec::new(), |(list, _)| list.split(',').map(str::trim).collect())
}

#[test]
fn a_documented_default_of_a_tunnel_is_written_without_a_warning() {
    let common = "CustomerGatewayId: cgw-1, LocalSubnet: 10.0.0.0/16, RemoteSubnet: 10.1.0.0/16,
        BgpConfig: {EnableBgp: true}, HealthCheckConfig: {Enable: true, Dip: 10.1.0.1, Sip: 10.0.0.1}";
    for (type_name, own, address) in [
        ("VPC::VpnAttachment", "", "alicloud_vpn_gateway_vpn_attachment.it"),
        ("VPC::VpnConnection", "VpnGatewayId: vpn-1,", "alicloud_vpn_connection.it"),
    ] {
        let result = one(type_name, &format!("{own} {common}"));
        let tunnel = result.arguments(address);
        assert_eq!(tunnel["bgp_config"][0]["local_asn"].to_string().trim_matches('"'), "45104");
        let check = &tunnel["health_check_config"][0];
        assert_eq!([&check["interval"], &check["retry"]], [3, 3]);
        assert_eq!(result.findings(), [""; 0], "{type_name}");
    }
}

#[test]
fn a_label_that_only_the_provider_requires_is_the_name_of_the_resource() {
    let group = "Name: etl, VpcId: vpc-1, VSwitchId: vsw-1, PaymentType: PostPaid";
    let remark = |more: &str| {
        let result = one("DataWorks::ResourceGroup", &format!("{group}{more}"));
        assert_eq!(result.findings(), [""; 0]);
        result.arguments("alicloud_data_works_dw_resource_group.it")["remark"].clone()
    };
    assert_eq!(remark(""), "It");
    assert_eq!(remark(", Remark: nightly"), "nightly");
}

#[test]
fn a_workspace_without_a_name_is_shown_under_its_identifier() {
    let shown = |properties| {
        one("DataWorks::Project", properties).arguments("alicloud_data_works_project.it")["display_name"]
            .clone()
    };
    assert_eq!(shown("ProjectIdentifier: sales"), "sales");
    assert_eq!(shown("ProjectIdentifier: sales, ProjectName: Orders"), "Orders");
}

#[test]
fn the_endpoint_of_a_subscription_tells_its_type() {
    for (properties, expected) in [
        ("Endpoint: 'https://example.com/hook'", "http"),
        ("Endpoint: 'acs:mns:cn-hangzhou:1:queues/jobs'", "queue"),
        ("Endpoint: 'broker:9092', PushType: kafka", "kafka"),
    ] {
        let result = one("MNS::Subscription", &format!("TopicName: t, SubscriptionName: s, {properties}"));
        assert_eq!(result.arguments("alicloud_message_service_subscription.it")["push_type"], expected);
    }
}

#[test]
fn a_kibana_node_is_one_node() {
    let search = "Version: 7.10_with_X-Pack, VSwitchId: vsw-1, Password: Secret-123,
        DataNode: {Spec: elasticsearch.sn2ne.large, Amount: 2, DiskType: cloud_ssd, DiskSize: 20}";
    let kibana = |more: &str| {
        let result = one("ElasticSearch::Instance", &format!("{search}{more}"));
        result.arguments("alicloud_elasticsearch_instance.it").get("kibana_configuration").cloned()
    };
    assert_eq!(kibana(", KibanaNode: {Spec: small}"), Some(json!([{"spec": "small", "amount": 1}])));
    assert_eq!(kibana(""), None);
}

#[test]
fn only_a_tair_instance_on_disks_has_a_disk() {
    let disk = |product: &str| {
        let result = one(
            "REDIS::Instance",
            &format!(
                "InstanceClass: tair.any, ZoneId: z, VpcId: vpc-1, VSwitchId: vsw-1, ProductType: {product},
                 TairConfig: {{Storage: 60, StorageType: essd_pl1}}"
            ),
        );
        let instance = result.arguments("alicloud_redis_tair_instance.it");
        json!([instance["storage_size_gb"], instance["storage_performance_level"]])
    };
    assert_eq!(disk("Tair_essd"), json!([60, "PL1"]));
    assert_eq!(disk("Tair_rdb"), json!([null, null]));
}

#[test]
fn the_reserved_nodes_of_a_lake_cluster_have_a_unit_and_decide_its_resources() {
    let result = one(
        "ADBLake::DBCluster",
        "DBClusterVersion: '5.0', ZoneId: z, VPCId: vpc-1, VSwitchId: vsw-1, PayType: Postpaid,
         ProductForm: IntegrationForm, ReservedNodeSize: 16, ReservedNodeCount: 3, ComputeResource: 16ACU",
    );
    assert_eq!(result.arguments("alicloud_adb_db_cluster_lake_version.it")["reserved_node_size"], "16ACU");
    assert!(ignored(&result).contains(&"compute_resource"));
}

#[test]
fn a_broker_keeps_and_retries_messages_where_the_provider_would_send_zero() {
    let broker = one(
        "ROCKETMQ5::Instance",
        "SeriesCode: standard, SubSeriesCode: cluster_ha, ProductInfo: {MsgProcessSpec: rmq.s2.2xlarge},
         VpcInfo: {VpcId: vpc-1, VSwitchId: vsw-1}, InternetInfo: {InternetSpec: disable}",
    );
    let product = &broker.arguments("alicloud_rocketmq_instance.it")["product_info"][0];
    assert_eq!(product["message_retention_time"], 72);
    let group = one(
        "ROCKETMQ5::ConsumerGroup",
        "InstanceId: rmq-1, ConsumerGroupId: g, DeliveryOrderType: Concurrently,
         ConsumeRetryPolicy: {RetryPolicy: DefaultRetryPolicy}",
    );
    let policy = &group.arguments("alicloud_rocketmq_consumer_group.it")["consume_retry_policy"][0];
    assert_eq!(policy["max_retry_times"], 16);
}

#[test]
fn quotas_that_the_key_service_chooses_do_not_drift() {
    let result = one("KMS::Instance", "ProductVersion: software, Spec: 1000");
    let ignored = ignored(&result);
    assert!(ignored.contains(&"key_num") && !ignored.contains(&"spec"), "{ignored:?}");
}

#[test]
fn the_id_of_a_public_image_is_spelt_as_the_cloud_reports_it() {
    let result = one(
        "ECS::Instance",
        "ImageId: debian_12_5_x64_20g_alibase_20240508.vhd, InstanceType: ecs.g7.large, SecurityGroupId: sg-1",
    );
    let image = &result.arguments("alicloud_instance.it")["image_id"];
    assert_eq!(image, "debian_12_5_x64_20G_alibase_20240508.vhd");
}

#[test]
fn a_broker_that_is_sized_in_topics_does_not_drift() {
    let result = one(
        "KAFKA::Instance",
        "DeployType: 5, DiskType: '1', DiskSize: 500, TopicQuota: 50, DeployOption: {VSwitchId: vsw-1, DeployModule: vpc}",
    );
    let ignored = ignored(&result);
    assert!(ignored.contains(&"partition_num") && ignored.contains(&"topic_quota"), "{ignored:?}");
}

#[test]
fn a_route_to_one_address_names_its_mask() {
    let template = "Parameters: {To: {Type: String}}
Resources: {It: {Type: 'ALIYUN::ECS::Route', Properties: {RouteTableId: vtb-1, NextHopId: i-1, DestinationCidrBlock: {Ref: To}}}}";
    for (given, expected) in [("10.2.0.7", "10.2.0.7/32"), ("10.2.0.0/16", "10.2.0.0/16"), ("pl-1", "pl-1")] {
        let result = ros(template, &[("To", given)]);
        assert_eq!(result.arguments("alicloud_route_entry.it")["destination_cidrblock"], expected);
    }
}

#[test]
fn an_http_trigger_states_the_default_that_is_read_back() {
    let is_private = |config: &str| {
        let result = one(
            "FC::Trigger",
            &format!(
                "ServiceName: s, FunctionName: f, TriggerName: t, TriggerType: http, TriggerConfig: {config}"
            ),
        );
        let text = result.arguments("alicloud_fc_trigger.it")["config"].as_str().unwrap();
        serde_json::from_str::<serde_json::Value>(text).unwrap()["disableURLInternet"].clone()
    };
    assert_eq!(is_private("{AuthType: function, Methods: [GET]}"), false);
    assert_eq!(is_private("{AuthType: function, Methods: [GET], DisableURLInternet: true}"), true);
}

#[test]
fn the_spelling_of_a_character_set_does_not_replace_a_postgresql_database() {
    let is_ignored = |locale: &str| {
        let properties = format!("DBClusterId: pc-1, DBName: shop, CharacterSetName: utf8{locale}");
        ignored(&one("POLARDB::Database", &properties)).contains(&"character_set_name")
    };
    assert!(is_ignored(", Collate: C, Ctype: C"));
    assert!(!is_ignored(""));
}

#[test]
fn the_default_of_one_spelling_does_not_override_another_that_is_given() {
    let category = |more: &str| {
        let servers = "ImageId: m-1, InstanceType: ecs.g7.large, SecurityGroupId: sg-1, MaxAmount: 1";
        let result = one("ECS::InstanceGroup", &format!("{servers}{more}"));
        result.arguments("alicloud_instance.it")["system_disk_category"].clone()
    };
    assert_eq!(category(", SystemDisk_Category: cloud_essd"), "cloud_essd");
    assert_eq!(category(""), "cloud_efficiency");
}

#[test]
fn a_node_type_that_is_read_back_by_another_name_is_ignored() {
    let is_ignored = |properties: &str| {
        let common = "InstanceClass: any, ZoneId: z, VpcId: vpc-1, VSwitchId: vsw-1";
        ignored(&one("REDIS::Instance", &format!("{common}, {properties}"))).contains(&"node_type")
    };
    assert!(is_ignored("NodeType: MASTER_SLAVE") && !is_ignored("NodeType: double"));
    assert!(is_ignored("ProductType: Tair_rdb, NodeType: double"));
    assert!(!is_ignored("ProductType: Tair_rdb, NodeType: MASTER_SLAVE"));
}

#[test]
fn a_vswitch_that_is_given_as_the_network_is_not_written_as_one() {
    let template = "
Resources:
  Sub: {Type: ALIYUN::ECS::VSwitch, Properties: {VpcId: vpc-1, ZoneId: z, CidrBlock: 10.0.0.0/24}}
  It:
    Type: ALIYUN::ECS::Instance
    Properties: {ImageId: m-1, InstanceType: t, SecurityGroupId: sg-1, VpcId: !Ref Sub, VSwitchId: !Ref Sub}";
    let result = ros(template, &[]);
    let server = result.arguments("alicloud_instance.it");
    assert_eq!(server["vswitch_id"], "${alicloud_vswitch.sub.id}");
    assert_eq!(server.get("vpc_id"), None);
}

#[test]
fn the_spelling_of_an_engine_does_not_replace_a_transfer_instance() {
    let result = one(
        "DTS::Instance",
        "Type: SYNC, InstanceClass: small, PayType: PostPaid, SourceRegion: r, DestinationRegion: r,
         SourceEndpointEngineName: MySQL, DestinationEndpointEngineName: Redis",
    );
    assert_eq!(ignored(&result)[..2], ["destination_endpoint_engine_name", "source_endpoint_engine_name"]);
}

#[test]
fn a_pay_as_you_go_broker_is_billed_by_use() {
    let mode = |pay: &str| {
        let result = one("AMQP::Instance", &format!("InstanceName: jobs, PayType: {pay}"));
        result.arguments("alicloud_amqp_instance.it").get("serverless_charge_type").cloned()
    };
    assert_eq!([mode("PayAsYouGo"), mode("Subscription")], [Some(json!("onDemand")), None]);
}

#[test]
fn a_task_that_is_to_start_disabled_is_a_loss() {
    let findings = |enabled: bool| {
        let task = "ScheduledAction: ari-1, LaunchTime: '2030-01-01T00:00Z', ScheduledTaskName: nightly";
        one("ESS::ScheduledTask", &format!("{task}, TaskEnabled: {enabled}")).findings()
    };
    assert_eq!(findings(false), ["unmapped-property /Resources/It/Properties/TaskEnabled"]);
    assert_eq!(findings(true), [""; 0]);
}
