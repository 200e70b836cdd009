//! Database instances, their engines and sizes, and what is in them.

use serde_json::{Value, json};
use stackshift::{Cloud, Target};

use super::{Module, deployed, paths, ros};

const INSTANCE: &str = "huaweicloud_rds_instance";
pub const AOS: &str = include_str!("../../fixtures/tosca/data-services.yml");

/// The usual stack with the instance `Db`, whose `properties` are changed, and with `more` merged in.
pub fn stack(properties: Value, mut more: Value) -> String {
    let mut own = json!({
        "Engine": "MySQL", "EngineVersion": "8.0", "DBInstanceClass": "rds.mysql.s3.large",
        "DBInstanceStorage": 100, "VSwitchId": {"Ref": "Sub"}, "SecurityIPList": "10.0.8.0/24",
    });
    properties.as_object().unwrap().iter().for_each(|(key, value)| own[key] = value.clone());
    more["Resources"]["Db"] = json!({"Type": "ALIYUN::RDS::DBInstance", "Properties": own});
    ros(more)
}

fn within(kind: &str, mut properties: Value) -> Value {
    properties["DBInstanceId"] = json!({"Ref": "Db"});
    json!({"Type": format!("ALIYUN::RDS::{kind}"), "Properties": properties})
}

fn database() -> Value {
    within("Database", json!({"DBName": "shop", "CharacterSetName": "utf8"}))
}

#[test]
fn an_instance_keeps_its_size_and_fits_the_limits() {
    let template = stack(json!({"DBInstanceStorage": 45, "EngineVersion": "5.5"}), json!({}));
    let huawei = Module::of(&template, Cloud::Huawei);
    let flavors = &huawei.body["data"]["huaweicloud_rds_flavors"]["db"];
    assert_eq!([&flavors["vcpus"], &flavors["memory"]], [4, 8]);
    assert_eq!(flavors["instance_mode"], "ha");
    let instance = huawei.resource(INSTANCE, "db");
    assert_eq!(instance["name"], "sql-Db");
    assert_eq!(instance["volume"], json!({"type": "CLOUDSSD", "size": 50}));
    assert_eq!(instance["db"], json!({"type": "MySQL", "version": "5.7"}));
    assert_eq!(instance["vpc_id"], "${huaweicloud_vpc.net.id}");

    let baidu = Module::of(&template, Cloud::Baidu);
    let instance = baidu.resource("baiducloud_rds_instance", "db");
    assert_eq!(
        [&instance["cpu_count"], &instance["memory_capacity"], &instance["volume_capacity"]],
        [4, 8, 45]
    );
    assert_eq!(instance["lower_case_table_names"], 1);
    assert_eq!(instance["billing"], json!({"payment_timing": "Postpaid"}));
}

#[test]
fn no_value_of_the_source_survives_in_a_parameter() {
    let given = json!({"DBInstanceClass": {"Ref": "Class"}, "DBInstanceStorageType": {"Ref": "Disk"}});
    let parameters = json!({"Parameters": {
        "Class": {"Type": "String", "Default": "mysql.n4.large.1", "AllowedValues": ["mysql.n4.large.1"]},
        "Disk": {"Type": "String", "Default": "cloud_essd2", "AllowedValues": ["local_ssd", "cloud_essd2"]},
    }});
    let template = stack(given, parameters);
    for (cloud, defaults) in [(Cloud::Huawei, ["", "ESSD"]), (Cloud::Baidu, ["4x16", "cloud_enha"])] {
        let module = Module::of(&template, cloud);
        assert_eq!(["class", "disk"].map(|name| &module.body["variable"][name]["default"]), defaults);
        assert!(!["mysql.n4", "cloud_essd", "local_ssd"].iter().any(|word| module.text.contains(word)));
    }
    let (nodes, _) = deployed(&template, Target::Tosca, &[]);
    assert_eq!(nodes["db"]["properties"]["flavor"], "rds.mysql.x1.xlarge.4");
}

#[test]
fn another_engine_is_dropped_with_its_contents() {
    let template = stack(json!({"Engine": "SQLServer"}), json!({"Resources": {"Shop": database()}}));
    let module = Module::of(&template, Cloud::Huawei);
    assert!(!module.text.contains("huaweicloud_rds"), "{}", module.text);
    assert_eq!(paths(&module.report, "unmapped-type"), ["/Resources/Db"]);
    assert_eq!(paths(&module.report, "dropped-resource"), ["/Resources/Shop"]);
}

#[test]
fn a_parameter_can_no_longer_choose_another_engine() {
    let part = |position| json!({"Fn::Select": [position, {"Fn::Split": ["-", {"Ref": "Kind"}]}]});
    let kinds = ["MariaDB-10.3", "MySQL-8.0", "PostgreSQL-14.0"];
    let more = json!({
        "Parameters": {"Kind": {"Type": "String", "Default": kinds[0], "AllowedValues": kinds}},
        "Resources": {"Shop": database()},
    });
    let module =
        Module::of(&stack(json!({"Engine": part(0), "EngineVersion": part(1)}), more), Cloud::Huawei);
    assert_eq!(module.body["variable"]["kind"].get("default"), None);
    assert!(!module.text.contains("MariaDB"), "{}", module.text);
    assert!(paths(&module.report, "unsupported-feature").contains(&"/Resources/Db/Properties/Engine"));
    for (type_name, engine) in
        [("huaweicloud_rds_mysql_database", "MySQL"), ("huaweicloud_rds_pg_database", "PostgreSQL")]
    {
        assert!(module.resource(type_name, "shop")["count"].as_str().unwrap().contains(engine));
    }
}

#[test]
fn a_grant_is_never_wider() {
    for (privilege, read_only) in
        [("ReadWrite", Some(false)), ("ReadOnly", Some(true)), ("DMLOnly", Some(true)), ("DDLOnly", None)]
    {
        let grant = json!({"AccountName": "clerk", "DBName": "shop", "AccountPrivilege": privilege});
        let template = stack(json!({}), json!({"Resources": {"Grant": within("AccountPrivilege", grant)}}));
        let module = Module::of(&template, Cloud::Huawei);
        let grants = module.all("huaweicloud_rds_mysql_database_privilege");
        assert_eq!(grants.first().and_then(|grant| grant["users"]["readonly"].as_bool()), read_only);
        assert_eq!(paths(&module.report, "closed").is_empty(), privilege.starts_with("Read"), "{privilege}");
    }
}

#[test]
fn an_administrator_gives_root_its_password_and_is_granted_each_database() {
    let account =
        json!({"AccountName": "boss", "AccountPassword": {"Ref": "Secret"}, "AccountType": "Super"});
    let more = json!({
        "Parameters": {"Secret": {"Type": "String", "NoEcho": true}},
        "Resources": {"Boss": within("Account", account), "Shop": database()},
    });
    let template = stack(json!({}), more);
    let module = Module::of(&template, Cloud::Huawei);
    assert_eq!(module.resource(INSTANCE, "db")["db"]["password"], "${var.secret}");
    let grant = module.resource("huaweicloud_rds_mysql_database_privilege", "boss_grant_shop");
    assert_eq!(grant["users"], json!({"name": "boss", "readonly": false}));
    assert!(grant["depends_on"].to_string().contains("huaweicloud_rds_mysql_database.shop"));
    let baidu = Module::of(&template, Cloud::Baidu);
    assert_eq!(baidu.resource("baiducloud_rds_account", "boss")["account_type"], "Super");
}

#[test]
fn an_instance_from_outside_needs_its_engine() {
    let mut outside = database();
    outside["Properties"]["DBInstanceId"] = json!("rm-bp1abc");
    let module = Module::of(&ros(json!({"Resources": {"Shop": outside}})), Cloud::Huawei);
    let database = module.resource("huaweicloud_rds_pg_database", "shop");
    assert_eq!(database["count"], r#"${var.shop_engine == "PostgreSQL" ? 1 : 0}"#);
    module.required_input(&database["instance_id"]);
}

#[test]
fn an_order_is_placed_only_if_the_source_pays_it() {
    for (is_paid, mode) in [(true, "prePaid"), (false, "postPaid")] {
        let template = stack(json!({"AutoPay": is_paid, "Period": 2, "PeriodType": "Year"}), json!({}));
        let module = Module::of(&template.replace("RDS::DBInstance", "RDS::PrepayDBInstance"), Cloud::Huawei);
        let instance = module.resource(INSTANCE, "db");
        assert_eq!(instance["charging_mode"], mode);
        assert_eq!(instance["period"].as_i64(), is_paid.then_some(2));
    }
}

#[test]
fn a_replica_admits_the_clients_of_its_primary() {
    let replica =
        json!({"EngineVersion": "8.0", "DBInstanceClass": "mysqlro.n2.large.1c", "DBInstanceStorage": 100});
    let template = stack(json!({}), json!({"Resources": {"Copy": within("ReadOnlyDBInstance", replica)}}));
    let module = Module::of(&template, Cloud::Baidu);
    assert_eq!(module.resource("baiducloud_rds_security_ip", "copy")["security_ips"], json!(["10.0.8.0/24"]));
    let module = Module::of(&template, Cloud::Huawei);
    assert_eq!(module.body["data"]["huaweicloud_rds_flavors"]["copy"]["instance_mode"], "replica");
    let rule = module.resource("huaweicloud_networking_secgroup_rule", "copy_ingress_tcp_3306_10_0_8_0_24");
    assert_eq!(rule["remote_ip_prefix"], "10.0.8.0/24");
}

#[test]
fn an_aos_instance_keeps_its_size_accounts_and_grants() {
    let module = Module::of(AOS, Cloud::Alibaba);
    let instance = module.resource("alicloud_db_instance", "orders");
    assert_eq!(
        [&instance["instance_type"], &instance["category"]],
        ["mysql.x2.large.2c", "HighAvailability"]
    );
    assert_eq!(module.resource("alicloud_rds_account", "orders_account")["account_type"], "Super");
    let grant = module.resource("alicloud_db_account_privilege", "clerk_grant_orders");
    assert_eq!([&grant["db_names"][0], &grant["privilege"]], ["orders", "ReadWrite"]);
    assert_eq!(module.body["variable"]["cache_size"]["default"], "redis.master.stand.default");
    assert_eq!(module.resource("alicloud_security_group", "stores")["vpc_id"], "${alicloud_vpc.net.id}");
}

#[test]
fn a_backup_policy_of_the_alicloud_provider_names_its_weekdays() {
    let module = Module::of(AOS, Cloud::Alibaba);
    let policy = module.resource("alicloud_db_backup_policy", "orders_backups");
    assert_eq!(policy["backup_retention_period"], 14);
    assert_eq!(policy["preferred_backup_period"].as_array().map(Vec::len), Some(7));
}

#[test]
fn a_parameter_that_chooses_the_edition_keeps_its_words_and_is_only_tested() {
    let edition =
        json!({"Type": "String", "Default": "Basic", "AllowedValues": ["Basic", "HighAvailability"]});
    let template =
        stack(json!({"Category": {"Ref": "Edition"}}), json!({"Parameters": {"Edition": edition}}));
    for cloud in [Cloud::Huawei, Cloud::Baidu] {
        let text = Module::of(&template, cloud).text;
        for (at, name) in text.match_indices("var.edition") {
            let rest = &text[at + name.len()..];
            assert!(
                [" == \"Basic\"", " != \"Basic\"", ")\n    error_message"]
                    .iter()
                    .any(|test| rest.starts_with(test)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_version_that_is_no_longer_sold_becomes_the_next_on_sale() {
    for (engine, old, new) in
        [("MySQL", "5.6", "5.7"), ("PostgreSQL", "10.0", "13"), ("PostgreSQL", "14.0", "14")]
    {
        let module =
            Module::of(&stack(json!({"Engine": engine, "EngineVersion": old}), json!({})), Cloud::Huawei);
        assert_eq!(module.resource(INSTANCE, "db")["db"]["version"], new);
        let is_warned =
            paths(&module.report, "approximate-value").contains(&"/Resources/Db/Properties/EngineVersion");
        assert_eq!(is_warned, !old.starts_with(new), "{old}");
    }
    let cache = json!({"Type": "ALIYUN::REDIS::Instance", "Properties": {"EngineVersion": "4.0"}});
    let module = Module::of(&ros(json!({"Resources": {"Cache": cache}})), Cloud::Huawei);
    assert_eq!(module.resource("huaweicloud_dcs_instance", "cache")["engine_version"], "5.0");
}

/// The stack in which the server runs `script`, and the instance has the administrator `name`.
fn administered(name: Value, script: &str) -> Module {
    let more = json!({
        "Parameters": {"Secret": {"Type": "String", "NoEcho": true}, "User": {"Type": "String", "Default": "chief"}},
        "Resources": {"Web": {"Properties": {"UserData": {"Fn::Sub": format!("#!/bin/sh\nH=${{Db.InnerIPAddress}}\n{script}\n")}}}},
    });
    let own =
        json!({"MasterUsername": name, "MasterUserPassword": {"Ref": "Secret"}, "MasterUserType": "Super"});
    Module::of(&stack(own, more), Cloud::Huawei)
}

#[test]
fn a_script_that_logs_in_as_the_administrator_does_so_as_root() {
    let module = administered(
        json!("chief"),
        "sudo -u chiefly true\nmysql -h $H \\\n  --user=chief -e 'create database a'",
    );
    assert!(module.text.contains("--user=root -e") && module.text.contains("-u chiefly"), "{}", module.text);
    assert_eq!(paths(&module.report, "unsupported-feature"), [""; 0]);
    let module =
        administered(json!({"Ref": "User"}), "mysql -h $H -u${User} <a.sql\necho user=${User} >app.ini");
    assert!(module.text.contains("-uroot <") && module.text.contains("user=root >"), "{}", module.text);
    assert_eq!(module.resource("huaweicloud_rds_mysql_account", "db_account")["name"], "${var.user}");
}

#[test]
fn an_administrator_that_a_script_names_otherwise_is_a_loss() {
    let module =
        administered(json!("chief"), "mysql -h $H -u chief -e 'CREATE DATABASE a'\necho user=chief >app.ini");
    assert!(module.text.contains("-u root -e") && module.text.contains("user=chief"), "{}", module.text);
    assert_eq!(paths(&module.report, "unsupported-feature"), ["/Resources/Web/Properties/UserData"]);
}

#[test]
fn an_administrator_named_root_is_not_created_again() {
    let module = administered(json!("root"), "");
    assert!(module.all("huaweicloud_rds_mysql_account").is_empty(), "{}", module.text);
    assert_eq!(module.resource(INSTANCE, "db")["db"]["password"], "${var.secret}");
}

#[test]
fn an_administrator_of_postgresql_keeps_its_rights() {
    let account = json!({"AccountName": "chief", "AccountPassword": "Long_enough1", "AccountType": "Super"});
    let more = json!({"Resources": {"Chief": within("Account", account)}});
    let module =
        Module::of(&stack(json!({"Engine": "PostgreSQL", "EngineVersion": "15.0"}), more), Cloud::Huawei);
    let rights = module.resource("huaweicloud_rds_pg_account_privileges", "chief_rights");
    assert_eq!(rights["user_name"], "${huaweicloud_rds_pg_account.chief.name}");
    assert_eq!(rights["role_privileges"], json!(["CREATEDB", "CREATEROLE", "LOGIN", "REPLICATION"]));
}

#[test]
fn of_several_subnets_an_instance_takes_the_first() {
    let subnets = json!({"Fn::Join": [",", [{"Ref": "Sub"}, "vsw-2"]]});
    let module = Module::of(&stack(json!({"VSwitchId": subnets}), json!({})), Cloud::Huawei);
    assert_eq!(module.resource(INSTANCE, "db")["subnet_id"], "${huaweicloud_vpc_subnet.sub.id}");
}

#[test]
fn postgresql_has_a_type_of_its_own_in_aos() {
    let template = ros(json!({"Resources": {"Db": {"Type": "ALIYUN::RDS::DBInstance", "Properties": {
        "Engine": "PostgreSQL", "EngineVersion": "14.0", "DBInstanceClass": "pg.n2.medium.1", "DBInstanceStorage": 50,
        "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"}, "SecurityIPList": "10.0.8.0/24",
    }}}}));
    let (nodes, _) = deployed(&template, Target::Tosca, &[]);
    assert_eq!(nodes["db"]["type"], "HuaweiCloud.RDS.PostgreSQL");
    assert_eq!(nodes["db"]["properties"]["dataStore"], json!({"dbtype": "PostgreSQL", "version": "14"}));
    assert_eq!(nodes["db-ingress-tcp-5432"]["properties"]["remoteIpPrefix"], "10.0.8.0/24");
}

#[test]
fn in_aos_an_account_lists_the_databases_that_it_may_write() {
    let grant = |database: &str, privilege: &str| {
        json!({"Type": "ALIYUN::RDS::AccountPrivilege", "Properties": {
            "DBInstanceId": {"Ref": "Db"}, "AccountName": "shop", "DBName": database, "AccountPrivilege": privilege,
        }})
    };
    let template = ros(json!({"Resources": {
        "Db": {"Type": "ALIYUN::RDS::DBInstance", "Properties": {
            "Engine": "MySQL", "EngineVersion": "8.0", "DBInstanceClass": "mysql.n2.medium.1", "DBInstanceStorage": 50,
            "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"}, "SecurityIPList": "10.0.8.0/24",
        }},
        "Orders": {"Type": "ALIYUN::RDS::Database", "Properties": {
            "DBInstanceId": {"Ref": "Db"}, "DBName": "orders", "CharacterSetName": "utf8",
        }},
        "User": {"Type": "ALIYUN::RDS::Account", "Properties": {"DBInstanceId": {"Ref": "Db"}, "AccountName": "shop"}},
        "Write": grant("orders", "ReadWrite"),
        "Read": grant("ledger", "ReadOnly"),
    }}));
    let (nodes, report) = deployed(&template, Target::Tosca, &[]);
    assert_eq!(nodes["user"]["properties"]["dbUser"]["userDatabase"], json!([{"name": "orders"}]));
    assert_eq!(nodes["user"]["depends_on"], json!(["db", "orders"]));
    assert_eq!(paths(&report, "unmapped-type"), ["/Resources/Read"]);
}
