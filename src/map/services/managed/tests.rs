//! Alibaba Cloud's writers, on fields that no other cloud's reader fills: here ROS is both read and written.

use crate::Options;
use crate::compile;
use crate::ir::{Expr, Resource, Stack};
use crate::map::migrate::Migration;
use crate::map::{Request, map_by};
use crate::route::{Cloud, Vocabulary};

const TEMPLATE: &str = "
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Db:
    Type: ALIYUN::RDS::DBInstance
    Properties:
      {Engine: MySQL, EngineVersion: '8.0', DBInstanceClass: rds.mysql.s3.large, DBInstanceStorage: 100,
       SecurityIPList: 10.0.0.0/8, AllocatePublicConnection: true, Tags: {team: shop}}
  Cache:
    Type: ALIYUN::REDIS::Instance
    Properties: {Tags: [{Key: team, Value: shop}]}
  Files:
    Type: ALIYUN::NAS::FileSystem
    Properties: {ProtocolType: NFS, StorageType: Capacity, Tags: [{Key: team, Value: shop}]}
";
const PROVIDER: Vocabulary = Vocabulary::Provider(Cloud::Alibaba);

fn through_the_model(target: Vocabulary) -> Stack {
    let options = Options::default();
    let (template, diagnostics) = compile::load(TEMPLATE.as_bytes(), &options);
    let stack = compile::read(&template, diagnostics, None, &options).stack.unwrap();
    let (catalog, value_map, nesting) = &Default::default();
    let request = Request { stack, target, catalog, value_map, nesting, part: None };
    map_by(&Migration { source: Vocabulary::Ros, target }, request).stack
}

fn find<'a>(stack: &'a Stack, type_name: &str) -> &'a Resource {
    stack.resources.values().find(|resource| resource.type_name == type_name).expect(type_name)
}

#[test]
fn a_database_keeps_its_public_address_in_both_vocabularies() {
    let ros = through_the_model(Vocabulary::Ros);
    let is_public = find(&ros, "ALIYUN::RDS::DBInstance").properties.get("AllocatePublicConnection");
    assert_eq!(is_public.and_then(Expr::as_bool), Some(true));

    let module = through_the_model(PROVIDER);
    let connection = find(&module, "alicloud_db_connection");
    assert!(connection.condition.is_none() && connection.has("port"));
}

#[test]
fn tags_are_kept_in_both_vocabularies() {
    let [ros, module] = [Vocabulary::Ros, PROVIDER].map(through_the_model);
    for (ros_type, provider_type) in [
        ("ALIYUN::RDS::DBInstance", "alicloud_db_instance"),
        ("ALIYUN::REDIS::Instance", "alicloud_kvstore_instance"),
        ("ALIYUN::NAS::FileSystem", "alicloud_nas_file_system"),
    ] {
        assert!(find(&ros, ros_type).has("Tags") && find(&module, provider_type).has("tags"), "{ros_type}");
    }
}
