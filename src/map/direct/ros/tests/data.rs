use serde_json::json;

use super::ros;
use crate::testing::Converted;

const MYSQL: &str = "Engine: MySQL, EngineVersion: '8.0', DBInstanceClass: c, DBInstanceStorage: 20";
const POLARDB: &str = "DBType: MySQL, DBVersion: '8.0', DBNodeClass: c, PayType: Postpaid";

/// Each resource is its name, its type without `ALIYUN::`, and its properties.
fn stack(resources: &[(&str, &str, &str)], rest: &str) -> Converted {
    let lines = resources.iter().map(|(name, kind, properties)| {
        format!("  {name}: {{Type: 'ALIYUN::{kind}', Properties: {{{properties}}}}}\n")
    });
    ros(&format!("Resources:\n{}{rest}", lines.collect::<String>()), &[])
}

fn targets_of<'a>(result: &'a Converted, name: &str) -> &'a [String] {
    &result.outcome.report.resources.iter().find(|resource| resource.name == name).unwrap().targets
}

#[test]
fn an_rds_instance_is_spread_over_its_parts() {
    let properties = format!(
        "{MYSQL}, SecurityIPList: '10.0.0.0/8,10.1.1.1', MasterUsername: app, MasterUserPassword: secret, \
         DBMappings: [{{DBName: shop, CharacterSetName: utf8mb4}}], AllocatePublicConnection: true, \
         BackupRetentionPeriod: 30, SlaveZoneIds: [b], PayType: Subscription, Period: 2, PeriodType: Year"
    );
    let user = "VpcName: !GetAtt Db.InnerConnectionString";
    let result = stack(&[("Db", "RDS::DBInstance", &properties), ("User", "ECS::VPC", user)], "");
    let id = "${alicloud_db_instance.db.id}";
    assert_eq!(
        result.arguments("alicloud_db_instance.db"),
        &json!({"engine": "MySQL", "engine_version": "8.0", "instance_type": "c", "instance_storage": 20, "period": 24,
            "security_ips": ["10.0.0.0/8", "10.1.1.1"], "instance_charge_type": "Prepaid", "zone_id_slave_a": "b"})
    );
    assert_eq!(
        result.arguments("alicloud_rds_account.db_account"),
        &json!({"db_instance_id": id, "account_name": "app", "account_password": "secret", "account_type": "Normal"})
    );
    assert_eq!(
        result.arguments("alicloud_db_database.db_database"),
        &json!({"instance_id": id, "data_base_name": "shop", "character_set": "utf8mb4"})
    );
    let grant = result.arguments("alicloud_db_account_privilege.db_privilege");
    assert_eq!((&grant["privilege"], &grant["db_names"]), (&json!("ReadWrite"), &json!(["shop"])));
    assert_eq!(
        result.arguments("alicloud_db_connection.db_public")["port"],
        "${alicloud_db_instance.db.port}"
    );
    assert_eq!(result.arguments("alicloud_db_backup_policy.db_backup")["backup_retention_period"], 30);
    let text = result.outcome.text.as_deref().unwrap();
    assert!(
        text.split("\"alicloud_vpc\"").nth(1).unwrap().contains("alicloud_db_account_privilege.db_privilege"),
        "{text}"
    );
}

#[test]
fn accounts_databases_and_grants_of_their_own() {
    let result = stack(
        &[
            ("Who", "RDS::Account", "DBInstanceId: rm-1, AccountName: app, AccountPassword: secret"),
            ("Shop", "RDS::Database", "DBInstanceId: rm-1, DBName: shop, CharacterSetName: gbk"),
            (
                "May",
                "RDS::AccountPrivilege",
                "DBInstanceId: rm-1, AccountName: !Ref Who, AccountPrivilege: DMLOnly, DBName: 'a1,b1'",
            ),
        ],
        "",
    );
    assert_eq!(
        result.arguments("alicloud_rds_account.who"),
        &json!({"db_instance_id": "rm-1", "account_name": "app", "account_password": "secret", "account_type": "Normal"})
    );
    assert_eq!(
        result.arguments("alicloud_db_database.shop"),
        &json!({"instance_id": "rm-1", "data_base_name": "shop", "character_set": "gbk"})
    );
    assert_eq!(
        result.arguments("alicloud_db_account_privilege.may"),
        &json!({"instance_id": "rm-1", "account_name": "${alicloud_rds_account.who.account_name}",
            "privilege": "DMLOnly", "db_names": ["a1", "b1"]})
    );
}

#[test]
fn the_settings_of_an_rds_instance_become_its_arguments() {
    let result = stack(
        &[
            (
                "Tuning",
                "RDS::DBInstanceParameterGroup",
                "DBInstanceId: !Ref Db, Parameters: [{Key: back_log, Value: 9}]",
            ),
            ("Db", "RDS::DBInstance", &format!("{MYSQL}, SecurityIPList: 10.0.0.1")),
            (
                "More",
                "RDS::DBInstanceSecurityIps",
                "DBInstanceId: !Ref Db, DBInstanceIPArrayAttribute: 10.0.0.2",
            ),
        ],
        "",
    );
    let instance = result.arguments("alicloud_db_instance.db");
    assert_eq!(instance["parameters"], json!([{"name": "back_log", "value": "9"}]));
    assert_eq!(instance["security_ips"], json!(["10.0.0.1", "10.0.0.2"]));
    assert_eq!(targets_of(&result, "Tuning"), ["alicloud_db_instance.db"]);
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn an_order_that_the_source_leaves_unpaid_is_not_placed() {
    let order =
        |pays: bool| format!("{MYSQL}, CommodityCode: rds, Period: 3, PeriodType: Month, AutoPay: {pays}");
    let result = stack(
        &[
            ("Paid", "RDS::PrepayDBInstance", &order(true)),
            ("Unpaid", "RDS::PrepayDBInstance", &order(false)),
            ("Cache", "REDIS::PrepayInstance", "InstanceClass: c, AutoPay: false"),
        ],
        "",
    );
    assert_eq!(result.addresses(), ["alicloud_db_instance.paid"]);
    assert_eq!(result.arguments("alicloud_db_instance.paid")["period"], 3);
}

#[test]
fn redis_holds_its_whitelist() {
    let result = stack(
        &[
            (
                "Cache",
                "REDIS::Instance",
                "InstanceClass: c, VpcId: v, VSwitchId: s, EvictionPolicy: noeviction, VpcPasswordFree: false",
            ),
            (
                "Open",
                "REDIS::Whitelist",
                "InstanceId: !Ref Cache, SecurityIps: '10.0.0.1,10.0.0.2', SecurityIpGroupName: web",
            ),
        ],
        "",
    );
    assert_eq!(
        result.arguments("alicloud_kvstore_instance.cache"),
        &json!({"instance_class": "c", "vswitch_id": "s", "vpc_auth_mode": "Open", "config": {"maxmemory-policy": "noeviction"},
            "security_ips": ["10.0.0.1", "10.0.0.2"], "security_ip_group_name": "web"})
    );
    assert_eq!(targets_of(&result, "Open"), ["alicloud_kvstore_instance.cache"]);
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_whitelist_that_is_off_or_would_make_a_cycle_admits_nobody() {
    let result = stack(
        &[
            ("Cache", "REDIS::Instance", "InstanceClass: c"),
            ("Client", "ECS::VPC", "VpcName: !GetAtt Cache.ConnectionDomain"),
            ("Late", "REDIS::Whitelist", "InstanceId: !Ref Cache, SecurityIps: !GetAtt Client.VpcName"),
        ],
        "  Never: {Type: 'ALIYUN::REDIS::Whitelist', Condition: Wanted, Properties: {InstanceId: !Ref Cache, SecurityIps: 0.0.0.0/0}}
Parameters: {Mode: {Type: String, Default: a}}
Conditions: {Wanted: !Equals [!Ref Mode, b]}",
    );
    assert_eq!(result.arguments("alicloud_kvstore_instance.cache"), &json!({"instance_class": "c"}));
    assert_eq!(result.findings(), ["dropped-resource /Resources/Late"]);
}

#[test]
fn tair_is_a_type_of_its_own_and_a_direct_endpoint_is_never_public() {
    let tair = "ProductType: Tair_essd, InstanceClass: c, InstanceName: n, ZoneId: z, VpcId: v, VSwitchId: s, \
                TairConfig: {Storage: 20, StorageType: essd_pl1}";
    let result = stack(
        &[
            ("Cache", "REDIS::Instance", tair),
            ("Open", "REDIS::Whitelist", "InstanceId: !Ref Cache, SecurityIps: '10.0.0.1,10.0.0.2'"),
            (
                "Direct",
                "REDIS::Connection",
                "InstanceId: r-1, ConnectionType: Direct, ConnectionStringPrefix: abcdefgh, Port: 6379",
            ),
        ],
        "",
    );
    assert_eq!(result.addresses(), ["alicloud_redis_tair_instance.cache"]);
    assert_eq!(
        result.arguments("alicloud_redis_tair_instance.cache"),
        &json!({"instance_type": "tair_essd", "instance_class": "c", "tair_instance_name": "n", "zone_id": "z", "vpc_id": "v",
            "vswitch_id": "s", "payment_type": "PayAsYouGo", "storage_size_gb": 20, "storage_performance_level": "PL1",
            "security_ips": "10.0.0.1,10.0.0.2"})
    );
}

#[test]
fn a_polardb_whitelist_replaces_its_group_and_nodes_add_up() {
    let result = stack(
        &[
            (
                "Db",
                "POLARDB::DBCluster",
                &format!(
                    "{POLARDB}, SecurityIPList: 0.0.0.0/0, DBClusterParameters: {{Parameters: '{{\"a\": \"1\"}}'}}"
                ),
            ),
            ("Narrow", "POLARDB::DBClusterAccessWhiteList", "DBClusterId: !Ref Db, SecurityIps: 10.0.0.1"),
            (
                "Office",
                "POLARDB::DBClusterAccessWhiteList",
                "DBClusterId: !Ref Db, SecurityIps: 10.0.0.2, DBClusterIPArrayName: office",
            ),
            ("Readers", "POLARDB::DBNodes", "DBClusterId: !Ref Db, Amount: 3"),
        ],
        "",
    );
    let cluster = result.arguments("alicloud_polardb_cluster.db");
    assert_eq!(cluster["security_ips"], json!(["10.0.0.1"]));
    assert_eq!(
        cluster["db_cluster_ip_array"],
        json!([{"db_cluster_ip_array_name": "office", "security_ips": ["10.0.0.2"]}])
    );
    assert_eq!(cluster["parameters"], json!([{"name": "a", "value": "1"}]));
    assert_eq!(cluster["db_node_count"], 5);
}

#[test]
fn a_polardb_cluster_closes_when_the_whitelist_that_narrows_it_is_lost() {
    let result = stack(
        &[
            ("Db", "POLARDB::DBCluster", &format!("{POLARDB}, SecurityIPList: 0.0.0.0/0")),
            ("Client", "ECS::VPC", "VpcName: !GetAtt Db.ClusterConnectionString"),
            (
                "Narrow",
                "POLARDB::DBClusterAccessWhiteList",
                "DBClusterId: !Ref Db, SecurityIps: !GetAtt Client.VpcName",
            ),
        ],
        "",
    );
    assert!(result.arguments("alicloud_polardb_cluster.db").get("security_ips").is_none());
    assert!(result.findings().contains(&"closed /Resources/Db/Properties/SecurityIPList".to_owned()));
}

#[test]
fn polardb_grants_no_more_than_the_source() {
    let result = stack(
        &[
            (
                "Who",
                "POLARDB::Account",
                "DBClusterId: pc-1, AccountName: app, AccountPassword: p, AccountType: Normal, DBName: logs",
            ),
            (
                "Shop",
                "POLARDB::Database",
                "DBClusterId: pc-1, DBName: shop, CharacterSetName: utf8, AccountName: app, AccountPrivilege: ReadOnly",
            ),
        ],
        "",
    );
    assert_eq!(
        result.arguments("alicloud_polardb_account.who"),
        &json!({"db_cluster_id": "pc-1", "account_name": "app", "account_password": "p", "account_type": "Normal"})
    );
    assert_eq!(
        result.arguments("alicloud_polardb_account_privilege.who_privilege")["account_privilege"],
        "ReadWrite"
    );
    assert!(result.arguments("alicloud_polardb_database.shop").get("account_name").is_none());
    assert_eq!(
        result.arguments("alicloud_polardb_account_privilege.shop_privilege")["account_privilege"],
        "ReadOnly"
    );
    assert!(result.outcome.text.unwrap().contains("ignore_changes = [db_names]"));
}

#[test]
fn a_file_system_and_who_may_mount_it() {
    let result = stack(
        &[
            ("Files", "NAS::FileSystem", "ProtocolType: NFS, StorageType: Capacity, VpcId: v, VSwitchId: s"),
            ("Group", "NAS::AccessGroup", "AccessGroupName: web, AccessGroupType: Vpc"),
            ("Rule", "NAS::AccessRule", "AccessGroupName: web, SourceCidrIp: 10.0.0.0/8"),
            (
                "Mount",
                "NAS::MountTarget",
                "FileSystemId: f, AccessGroupName: !Ref Group, NetworkType: Vpc, VSwitchId: s",
            ),
        ],
        "",
    );
    assert_eq!(
        result.arguments("alicloud_nas_file_system.files"),
        &json!({"file_system_type": "standard", "protocol_type": "NFS", "storage_type": "Capacity"})
    );
    assert_eq!(
        result.arguments("alicloud_nas_access_group.group"),
        &json!({"access_group_name": "web", "access_group_type": "Vpc"})
    );
    assert_eq!(
        result.arguments("alicloud_nas_access_rule.rule"),
        &json!({"access_group_name": "web", "source_cidr_ip": "10.0.0.0/8", "file_system_type": "standard",
            "rw_access_type": "RDWR", "user_access_type": "no_squash"})
    );
    assert_eq!(
        result.arguments("alicloud_nas_mount_target.mount"),
        &json!({"file_system_id": "f", "access_group_name": "${alicloud_nas_access_group.group.access_group_name}",
            "network_type": "Vpc", "vswitch_id": "s"})
    );
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_dts_job_and_its_instance_change_places() {
    let job = "DtsJobName: j, DbList: {a: {all: true}}, StructureInitialization: true, DataInitialization: true, \
               DataSynchronization: true, SourceEndpoint: {InstanceType: RDS, EngineName: MYSQL, Region: r1}, \
               DestinationEndpoint: {InstanceType: ECS, EngineName: Redis, Region: r2}";
    let feed = "Configuration: {SubscriptionDataType: {DDL: true, DML: true}, SourceEndpoint: {InstanceType: RDS, UserName: u, Password: p}}";
    let result = stack(
        &[
            ("Job", "DTS::SynchronizationJob2", job),
            (
                "Order",
                "DTS::Instance",
                "JobId: !GetAtt Job.DtsJobId, Type: SYNC, InstanceClass: small, PayType: PostPaid, AutoStart: true",
            ),
            ("Feed", "DTS::SubscriptionInstance", feed),
        ],
        "",
    );
    assert_eq!(
        result.arguments("alicloud_dts_instance.order"),
        &json!({"type": "sync", "instance_class": "small", "payment_type": "PayAsYouGo", "source_region": "r1",
            "destination_region": "r2", "source_endpoint_engine_name": "MySQL", "destination_endpoint_engine_name": "Redis"})
    );
    let job = result.arguments("alicloud_dts_synchronization_job.job");
    assert_eq!(job["dts_instance_id"], "${alicloud_dts_instance.order.id}");
    assert_eq!(job["db_list"], r#"{"a":{"all":true}}"#);
    assert_eq!(
        result.arguments("alicloud_dts_subscription_job.feed")["source_endpoint_engine_name"],
        "MySQL"
    );
}

#[test]
fn brokers_topics_and_registries() {
    let rocket = "SeriesCode: standard, SubSeriesCode: cluster_ha, ProductInfo: {MsgProcessSpec: m}, \
                  VpcInfo: {VpcId: v, VSwitchId: s}, InternetInfo: {InternetSpec: disable}";
    let registry = "ClusterType: ZooKeeper, ClusterVersion: v, ClusterSpecification: MSE_SC_1_2_60_c, InstanceCount: 1, NetType: privatenet";
    let result = stack(
        &[
            ("Rocket", "ROCKETMQ5::Instance", rocket),
            ("Kafka", "KAFKA::Instance", "DeployType: 5, PayType: Serverless"),
            ("News", "MNS::Topic", "TopicName: news"),
            ("Zoo", "MSE::Cluster", registry),
        ],
        "Outputs: {Arn: {Value: {'Fn::GetAtt': [News, ARN.WithSlash]}}, Domain: {Value: !GetAtt Zoo.IntranetDomain}}",
    );
    assert_eq!(
        result.arguments("alicloud_rocketmq_instance.rocket")["network_info"],
        json!([{"vpc_info": [{"vpc_id": "v", "vswitches": [{"vswitch_id": "s"}]}],
            "internet_info": [{"internet_spec": "disable", "flow_out_type": "uninvolved"}]}])
    );
    assert_eq!(
        result.arguments("alicloud_alikafka_instance.kafka"),
        &json!({"deploy_type": 5, "paid_type": "PostPaid", "instance_type": "alikafka_serverless"})
    );
    assert!(result.output("Arn").to_string().contains(":/topics/"));
    assert!(result.output("Domain").to_string().contains("intranet_domain"));
}

#[test]
fn table_stores_and_analytic_databases() {
    let select = "CacheSize: 100, ChargeType: Postpaid, DBInstanceClass: c, EngineVersion: '4.0', ZoneId: z, VpcId: v, \
                  VSwitchId: s, SecurityIPList: [10.0.0.1, 10.0.0.2]";
    let result = stack(
        &[
            (
                "Bind",
                "OTS::VpcBinder",
                "InstanceName: store, Vpcs: [{VpcId: v, VirtualSwitchId: s, InstanceVpcName: net, Network: NORMAL}]",
            ),
            (
                "Pool",
                "ADBLake::ResourceGroup",
                "DBClusterId: c, GroupName: g, GroupType: Job, Engine: AnalyticDB",
            ),
            (
                "Member",
                "ADBLake::ResourceGroupAccountBinding",
                "DBClusterId: c, GroupName: !Ref Pool, AccountName: app",
            ),
            ("Select", "SELECTDB::DBInstance", select),
            (
                "Lake",
                "EMR::Cluster2",
                "ClusterName: n, ClusterType: DATALAKE, Applications: [{ApplicationName: HDFS}]",
            ),
        ],
        "",
    );
    assert_eq!(
        result.arguments("alicloud_ots_instance_attachment.bind"),
        &json!({"instance_name": "store", "vpc_name": "net", "vswitch_id": "s"})
    );
    assert_eq!(result.arguments("alicloud_adb_resource_group.pool")["users"], json!(["app"]));
    assert_eq!(
        result.arguments("alicloud_selectdb_db_instance.select")["desired_security_ip_lists"],
        json!([{"group_name": "default", "security_ip_list": "10.0.0.1,10.0.0.2"}])
    );
    assert_eq!(result.arguments("alicloud_emrv2_cluster.lake")["applications"], json!(["HDFS"]));
}

#[test]
fn a_binder_closes_its_table_store_to_the_internet() {
    let binder = "InstanceName: !Ref Store, Vpcs: [{VpcId: v, VirtualSwitchId: s, InstanceVpcName: net, Network: VPC}]";
    let result =
        stack(&[("Store", "OTS::Instance", "InstanceName: store"), ("Bind", "OTS::VpcBinder", binder)], "");
    assert_eq!(result.arguments("alicloud_ots_instance.store")["accessed_by"], "Vpc");
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn mongodb_is_audited_only_on_request() {
    let audited = |status: &str| {
        let options = format!("AuditPolicyOptions: {{AuditStatus: {status}, StoragePeriod: 30}}");
        stack(
            &[(
                "Db",
                "MONGODB::Instance",
                &format!("EngineVersion: '7.0', DBInstanceClass: c, DBInstanceStorage: 20, {options}"),
            )],
            "",
        )
    };
    assert_eq!(
        audited("Enable").arguments("alicloud_mongodb_audit_policy.db_audit"),
        &json!({"db_instance_id": "${alicloud_mongodb_instance.db.id}", "audit_status": "enable", "storage_period": 30})
    );
    assert_eq!(audited("disabled").addresses(), ["alicloud_mongodb_instance.db"]);
}

#[test]
fn a_backup_policy_keeps_log_backup_on_and_names_its_days() {
    let policy = |more: &str| {
        let sections = format!(
            "Resources: {{Db: {{Type: ALIYUN::RDS::DBInstance, Properties: {{Engine: MySQL, EngineVersion: '8.0',
              DBInstanceClass: c, DBInstanceStorage: 20, SecurityIPList: 10.0.0.0/8, BackupRetentionPeriod: 30{more}}}}}}}"
        );
        let policy = ros(&sections, &[]).arguments("alicloud_db_backup_policy.db_backup").clone();
        json!([policy["enable_backup_log"], policy["preferred_backup_period"].as_array().unwrap().len()])
    };
    assert_eq!(policy(""), json!([true, 7]));
    assert_eq!(policy(", EnableBackupLog: false, PreferredBackupPeriod: [Monday]"), json!([false, 1]));
}

#[test]
fn a_polardb_account_is_privileged_unless_it_says_otherwise() {
    let account = |more: &str| {
        let sections = format!(
            "Resources: {{User: {{Type: ALIYUN::POLARDB::Account,
              Properties: {{DBClusterId: c, AccountName: u, AccountPassword: p, DBName: shop{more}}}}}}}"
        );
        let result = ros(&sections, &[]);
        json!([result.arguments("alicloud_polardb_account.user")["account_type"], result.addresses().len()])
    };
    assert_eq!(account(""), json!(["Super", 1]));
    assert_eq!(account(", AccountType: Normal"), json!(["Normal", 2]));
}

#[test]
fn mongodb_is_never_asked_to_turn_encryption_off() {
    let sections = "
Parameters: {Encrypt: {Type: Boolean, Default: false}}
Resources:
  Db: {Type: ALIYUN::MONGODB::Instance, Properties: {DBInstanceClass: c, DBInstanceStorage: 20, TDEStatus: !Ref Encrypt}}";
    let status = |given| {
        ros(sections, &[("Encrypt", given)]).arguments("alicloud_mongodb_instance.db")["tde_status"].clone()
    };
    assert_eq!([status("false"), status("true")], [json!(null), json!("enabled")]);
}

#[test]
fn a_bucket_does_not_undo_a_public_access_block_of_its_own() {
    let template = "
Resources:
  Site: {Type: ALIYUN::OSS::Bucket, Properties: {BucketName: site, BlockPublicAccess: false}}
  Block: {Type: ALIYUN::OSS::BucketPublicAccessBlock, Properties: {Bucket: !Ref Site, BlockPublicAccess: true}}";
    let result = ros(template, &[]);
    assert_eq!(result.text().matches("ignore_changes = [block_public_access]").count(), 1);
    assert!(result.text().contains("depends_on = [alicloud_oss_bucket_public_access_block.site]"));
}

#[test]
fn a_polardb_cluster_names_its_edition_so_that_its_nodes_are_counted() {
    let sections = "
Resources:
  Db:
    Type: ALIYUN::POLARDB::DBCluster
    Properties: {DBType: MySQL, DBVersion: '8.0', DBNodeClass: c, PayType: Postpaid, DBNodeNum: 4}";
    assert_eq!(ros(sections, &[]).arguments("alicloud_polardb_cluster.db")["creation_category"], "Normal");
}
