//! The look-ups of database and cache flavors, evaluated against made-up catalogues in any order.

use hcl::eval::Evaluate;
use serde_json::{Value, json};
use stackshift::Cloud;

use super::packets::read::{functions, parse};
use super::sql::stack;
use super::{Module, ros};

const ZONES: [&str; 3] = ["north-a", "north-b", "north-c"];

/// How the provider filters the cloud's list, given the arguments of the look-up.
type Provider = fn(&Value) -> Vec<Value>;

/// The flavor that `resource` gets, or the message with which the plan fails.
fn flavor(template: &str, [resource, lookup]: [&str; 2], provider: Provider) -> Result<String, String> {
    let module = Module::of(template, Cloud::Huawei);
    let body = parse(&module.text);
    let block =
        |name: &str| body.blocks().find(|block| block.labels.first().is_some_and(|own| own.as_str() == name));
    let (resource, query) = (block(resource).unwrap(), block(lookup).unwrap());
    let mut context = functions();
    let variables = module.body["variable"].as_object().unwrap().iter();
    let defaults: Value = variables.map(|(name, variable)| (name, variable["default"].clone())).collect();
    context.declare_var("var", hcl::to_value(defaults).unwrap());
    let mut data = json!({"huaweicloud_availability_zones": {"available": {"names": ZONES}}});
    context.declare_var("data", hcl::to_value(&data).unwrap());
    let arguments = |block: &hcl::Block, context: &hcl::eval::Context<'_>| -> Value {
        let known =
            block.body.attributes().filter_map(|one| Some((one.key(), one.expr.evaluate(context).ok()?)));
        known.map(|(key, value)| (key, serde_json::to_value(value).unwrap())).collect()
    };
    let mut flavors = provider(&arguments(query, &context));
    let answers = (0..8).map(|seed| {
        fastrand::Rng::with_seed(seed).shuffle(&mut flavors);
        data[lookup][query.labels[1].as_str()] = json!([{"flavors": flavors}]);
        context.declare_var("self", hcl::to_value(json!({"flavors": flavors})).unwrap());
        context.declare_var("data", hcl::to_value(&data).unwrap());
        let check =
            arguments(query.body.blocks().flat_map(|block| block.body.blocks()).next().unwrap(), &context);
        match check["condition"].as_bool().unwrap() {
            true => Ok(arguments(resource, &context)["flavor"].as_str().unwrap().to_owned()),
            false => Err(check["error_message"].as_str().unwrap().to_owned()),
        }
    });
    let mut answers: Vec<_> = answers.collect();
    answers.dedup();
    assert_eq!(answers.len(), 1, "{answers:?}");
    answers.remove(0)
}

/// It keeps what is sold out, and lists of its zones only the one that was asked for.
fn databases(query: &Value) -> Vec<Value> {
    let all = [
        ("a-sold-out", "general", 4, 8, ["sellout", "normal", "normal"]),
        ("b-one-zone", "general", 4, 8, ["normal", "unsupported", "normal"]),
        ("c-shared", "general", 4, 8, ["normal"; 3]),
        ("a-kunpeng", "armFlavors", 4, 8, ["normal"; 3]),
        ("d-dedicated", "dedicated", 4, 8, ["normal"; 3]),
        ("e-rapid", "rapid", 4, 8, ["normal"; 3]),
        ("f-large", "dedicated", 16, 64, ["normal"; 3]),
        ("g-gone", "general", 8, 32, ["sellout"; 3]),
    ];
    let asked = all.into_iter().filter(|(_, group, cpus, memory, _)| {
        query["group_type"] == *group && query["vcpus"] == *cpus && query["memory"] == *memory
    });
    let entries = asked.map(|(name, .., states)| {
        let status: Value = ZONES.into_iter().zip(states).collect();
        let zones =
            ZONES.iter().filter(|zone| query["availability_zone"] == **zone && status[**zone] == "normal");
        json!({"name": name, "availability_zones": zones.collect::<Vec<_>>(), "az_status": status})
    });
    entries.collect()
}

fn database(properties: Value) -> Result<String, String> {
    flavor(&stack(properties, json!({})), ["huaweicloud_rds_instance", "huaweicloud_rds_flavors"], databases)
}

#[test]
fn a_database_gets_a_flavor_that_is_on_sale_in_each_of_its_zones() {
    assert_eq!(database(json!({})).unwrap(), "b-one-zone");
    assert_eq!(database(json!({"MultiAZ": true})).unwrap(), "c-shared");
}

#[test]
fn dedicated_cores_stay_dedicated_and_large_sizes_become_so() {
    assert_eq!(database(json!({"DBInstanceClass": "mysql.x2.large.2c"})).unwrap(), "d-dedicated");
    assert_eq!(database(json!({"DBInstanceClass": "rds.mysql.c2.xlarge"})).unwrap(), "f-large");
}

#[test]
fn the_fastest_storage_gets_a_flavor_that_takes_it() {
    assert_eq!(database(json!({"DBInstanceStorageType": "cloud_essd3"})).unwrap(), "d-dedicated");
    let postgresql = json!({"DBInstanceStorageType": "cloud_essd3", "Engine": "PostgreSQL",
        "EngineVersion": "15.0", "DBInstanceClass": "pg.n2.4c.2m"});
    assert_eq!(database(postgresql).unwrap(), "e-rapid");
}

#[test]
fn with_nothing_on_sale_the_plan_names_the_input_to_set() {
    let message = database(json!({"DBInstanceClass": "mysql.n4.xlarge.2c"})).unwrap_err();
    assert!(message.ends_with("Set the variable db_database_class."), "{message}");
}

#[test]
fn a_cache_gets_the_plain_flavor_of_its_zone() {
    let cache = json!({"Type": "ALIYUN::REDIS::Instance", "Properties": {
        "InstanceClass": "redis.master.stand.default", "EngineVersion": "6.0", "VSwitchId": {"Ref": "Sub"}}});
    let caches = |_: &Value| {
        let all = [("xu1.large.enthp", 0), ("xu0.large.r2", 1), ("xu1.large.r2", 0), ("xu1.large.r3", 0)];
        let entry =
            |(kind, first)| json!({"name": format!("redis.ha.{kind}.4"), "available_zones": ZONES[first..]});
        all.map(entry).to_vec()
    };
    let types = ["huaweicloud_dcs_instance", "huaweicloud_dcs_flavors"];
    assert_eq!(
        flavor(&ros(json!({"Resources": {"Cache": cache}})), types, caches).unwrap(),
        "redis.ha.xu1.large.r2.4"
    );
}
