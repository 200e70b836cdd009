use super::*;
use crate::route::Cloud;

#[test]
fn every_schema_decodes_under_its_own_name() {
    let providers = [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu].map(Vocabulary::Provider);
    for vocabulary in
        [Vocabulary::Ros, Vocabulary::Aos, Vocabulary::Cos, Vocabulary::Cos2019].into_iter().chain(providers)
    {
        assert!(vocabulary.type_names().next().is_some());
        vocabulary.type_names().for_each(|name| assert_eq!(vocabulary.schema(name).unwrap().name, name));
    }
    for name in blob::names("schema", "hashicorp") {
        assert_eq!(providers[0].schema(name).unwrap().name, name);
    }
}

#[test]
fn the_white_label_edition_shares_its_types() {
    assert_eq!(Vocabulary::Aos.schema("Cloud.VPC.VPC").unwrap().name, "HuaweiCloud.VPC.VPC");
    assert!(Vocabulary::Ros.schema("Cloud.VPC.VPC").is_none());
}

#[test]
fn a_violation_says_what_is_wanted() {
    let field = |vocabulary: Vocabulary, type_name, path| {
        Field::at(&vocabulary.schema(type_name).unwrap().properties, path).unwrap()
    };
    let period = field(Vocabulary::Provider(Cloud::Alibaba), "alicloud_instance", "period");
    assert_eq!(period.violation(&12.into()), None);
    assert_eq!(period.violation(&10.into()).unwrap(), "be at most 9, or be one of 12, 24, 36, 48, 60");
    let cidr = field(Vocabulary::Provider(Cloud::Huawei), "huaweicloud_vpc", "cidr");
    assert_eq!(cidr.violation(&"10.0.0.1/8".into()).unwrap(), "be a network in CIDR form");
}

#[test]
fn the_archives_hold_the_types_that_no_rule_names() {
    for cloud in [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu] {
        let provider = Vocabulary::Provider(cloud);
        assert!(archive::type_names(cloud).count() > provider.type_names().count());
        archive::type_names(cloud).for_each(|name| assert_eq!(provider.schema(name).unwrap().name, name));
    }
}

#[test]
fn no_built_in_rule_needs_an_archive() {
    for dialect in [Vocabulary::Ros, Vocabulary::Aos, Vocabulary::Cos, Vocabulary::Cos2019] {
        let indexed: Vec<_> = Vocabulary::Provider(dialect.cloud()).type_names().collect();
        let targets = dialect.rule_names().filter_map(|name| dialect.rule(name)?.to.as_deref());
        for target in targets.filter(|target| provider_of(target) == dialect.cloud().provider()) {
            assert!(indexed.contains(&target), "{target} is not in the index; run catalog/generate.py");
        }
    }
}
