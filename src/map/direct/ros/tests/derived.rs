use serde_json::json;

use super::ros;
use crate::route::Vocabulary;

#[test]
fn only_data_sources_have_derived_rules() {
    let source = Vocabulary::Ros;
    let derived: Vec<_> = source.rule_names().filter(|name| source.rule(name).unwrap().derived).collect();
    assert!(!derived.is_empty());
    let resources: Vec<_> = derived.into_iter().filter(|name| !name.starts_with("DATASOURCE::")).collect();
    assert!(resources.is_empty(), "{resources:?}");
}

#[test]
fn each_use_of_a_derived_rule_is_a_warning() {
    let template = "
Resources:
  Vaults: {Type: DATASOURCE::HBR::Vaults, Properties: {VaultType: STANDARD}}
Outputs:
  Ids: {Value: !GetAtt Vaults.VaultIds}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("data.alicloud_hbr_vaults.vaults"), &json!({"vault_type": "STANDARD"}));
    assert_eq!(result.findings(), ["derived-rule /Resources/Vaults"]);
}
