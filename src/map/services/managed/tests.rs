//! Alibaba Cloud's writers, on fields that no other cloud's reader fills: here ROS is both read and written.

use crate::Options;
use crate::compile;
use crate::ir::{Expr, Resource, Stack};
use crate::map::migrate::Migration;
use crate::map::{Mapped, Request, map_by};
use crate::pass::{conform::conform, verify::verify};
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
    map(TEMPLATE, target).stack
}

fn map(template: &str, target: Vocabulary) -> Mapped {
    let options = Options::default();
    let (template, diagnostics) = compile::load(template.as_bytes(), None, &options);
    let stack = compile::read(&template, diagnostics, None, &options).stack.unwrap();
    let (catalog, value_map, nesting) = &Default::default();
    let request = Request { stack, target, catalog, value_map, nesting, part: None };
    map_by(&Migration { source: Vocabulary::Ros, target, keeps_neutral: false }, request, &Default::default())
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

#[test]
fn the_services_of_a_production_stack_fit_the_schemas_of_both_vocabularies() {
    let bookings = include_str!("../../../../fixtures/ros/production/bookings.yml");
    for (column, target) in [Vocabulary::Ros, PROVIDER].into_iter().enumerate() {
        let Mapped { mut stack, mut diagnostics, .. } = map(bookings, target);
        conform(&mut stack, &mut diagnostics);
        crate::pass::prune::prune(&mut stack, &mut diagnostics);
        verify(&stack, &mut diagnostics);
        assert!(
            !diagnostics.has_errors(),
            "{:?}",
            diagnostics.iter().map(|one| &one.message).collect::<Vec<_>>()
        );
        for types in [
            ["ALIYUN::KMS::Key", "alicloud_kms_key"],
            ["ALIYUN::RAM::Role", "alicloud_ram_role"],
            ["ALIYUN::MONGODB::Instance", "alicloud_mongodb_instance"],
            ["ALIYUN::ElasticSearch::Instance", "alicloud_elasticsearch_instance"],
            ["ALIYUN::KAFKA::Topic", "alicloud_alikafka_topic"],
            ["ALIYUN::CDN::Domain", "alicloud_cdn_domain_new"],
            ["ALIYUN::FC3::Function", "alicloud_fcv3_function"],
            ["ALIYUN::SLS::Logstore", "alicloud_log_store"],
            ["ALIYUN::CMS::ResourceMetricRule", "alicloud_cms_alarm"],
        ] {
            find(&stack, types[column]);
        }
    }
}
