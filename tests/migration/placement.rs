//! Placement groups, and the servers in them.

use serde_json::{Value, json};
use stackshift::{Cloud, Target};

use super::{AOS_SERVERS, Module, deployed, paths, ros, with};

/// The usual template, with its server in a deployment set.
fn in_set(strategy: Value) -> Value {
    let mut changes = with("Web", json!({"DeploymentSetId": {"Ref": "Set"}}));
    changes["Resources"]["Set"] =
        json!({"Type": "ALIYUN::ECS::DeploymentSet", "Properties": {"Strategy": strategy}});
    changes
}

#[test]
fn servers_stay_apart_and_any_other_strategy_is_a_loss() {
    let mut changes = in_set("Availability".into());
    let huawei = Module::of(&ros(changes.clone()), Cloud::Huawei);
    assert_eq!(
        huawei.resource("huaweicloud_compute_servergroup", "set")["policies"],
        json!(["anti-affinity"])
    );
    let hints = &huawei.resource("huaweicloud_compute_instance", "web")["scheduler_hints"];
    assert_eq!(hints["group"], "${huaweicloud_compute_servergroup.set.id}");

    // Without its group, the server must not get a list that holds null.
    changes["Parameters"] = json!({"Stage": {"Type": "String"}});
    changes["Conditions"] = json!({"Live": {"Fn::Equals": [{"Ref": "Stage"}, "live"]}});
    changes["Resources"]["Set"]["Condition"] = "Live".into();
    let baidu = Module::of(&ros(changes), Cloud::Baidu);
    assert_eq!(baidu.resource("baiducloud_deployset", "set")["strategy"], "HOST_HA");
    let sets = &baidu.resource("baiducloud_instance", "web")["deploy_set_ids"];
    assert_eq!(sets, "${local.live ? [baiducloud_deployset.set[0].id] : null}");

    let aos = format!(
        "{AOS_SERVERS}      serverGroupId: {{get_reference: set}}
  set: {{type: HuaweiCloud.ECS.ServerGroup, properties: {{policies: anti-affinity}}}}"
    );
    let (resources, _) = deployed(&aos, Target::Ros, &[]);
    assert_eq!(resources["set"]["properties"]["Strategy"], "Availability");
    assert_eq!(resources["app[1]"]["properties"]["DeploymentSetId"]["$unknown"], "${set.DeploymentSetId}");

    let cos = r#"{"resources": {"app": {"type": "BCE::BCC::Instance", "properties": {
        "imageId": "m-1", "spec": "bcc.g5.c2m8", "deployIdList": ["dset-a", "dset-b"]}}}}"#;
    let alibaba = Module::of(cos, Cloud::Alibaba);
    alibaba.required_input(&alibaba.resource("alicloud_instance", "app")["deployment_set_id"]);
    assert_eq!(paths(&alibaba.report, "unsupported-feature"), ["/resources/app/properties/deployIdList"]);

    for strategy in ["LowLatency", "AvailabilityGroup"] {
        let module = Module::of(&ros(in_set(strategy.into())), Cloud::Huawei);
        assert!(module.all("huaweicloud_compute_servergroup").is_empty());
        assert_eq!(module.resource("huaweicloud_compute_instance", "web").get("scheduler_hints"), None);
        assert_eq!(paths(&module.report, "unsupported-feature"), ["/Resources/Set"]);
        assert_eq!(paths(&module.report, "unmapped-property"), ["/Resources/Web/Properties/DeploymentSetId"]);
    }

    let mut changes = in_set(json!({"Ref": "Strategy"}));
    changes["Parameters"] = json!({"Strategy": {"Type": "String", "Default": "Availability"}});
    let open = Module::of(&ros(changes), Cloud::Huawei);
    assert_eq!(paths(&open.report, "unsupported-feature"), ["/Resources/Set/Properties/Strategy"]);
}
