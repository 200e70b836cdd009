use serde_json::{Value, json};

use crate::testing::{Converted, converted};

fn template(sections: &str) -> String {
    format!("tosca_definitions_version: huaweicloud_tosca_version_1_0\n{sections}")
}

/// One node, `it`, on a cluster that an input names.
fn node(kind: &str, manifest: &str, inputs: &str, parameters: &[(&str, &str)]) -> Converted {
    let sections = format!(
        "inputs: {{cluster: {{}}, {inputs}}}
node_templates:
  it:
    type: HuaweiCloud.CCE.{kind}
    properties: {{clusterId: {{get_input: cluster}}, k8sManifest: {manifest}}}"
    );
    converted(&template(&sections), parameters)
}

fn spec(kind: &str, manifest: &str) -> Value {
    let result = node(kind, manifest, "", &[]);
    result.arguments(result.addresses().last().unwrap())["spec"][0].clone()
}

fn pod(spec: &str, inputs: &str, parameters: &[(&str, &str)]) -> Converted {
    node("Pod", &format!("{{metadata: {{name: it}}, spec: {spec}}}"), inputs, parameters)
}

fn pod_spec(pod: &Converted) -> &Value {
    &pod.arguments("kubernetes_pod_v1.it")["spec"][0]
}

/// Code and path, from the manifest, of each warning and loss within it.
fn findings(result: &Converted) -> Vec<String> {
    let within = |finding: &String| {
        let (code, path) = finding.split_once(" /node_templates/it/properties/k8sManifest")?;
        Some(format!("{code} {path}"))
    };
    result.findings().iter().filter_map(within).collect()
}

const PODS: &str = "template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a}]}}";

#[test]
fn a_key_without_a_counterpart_is_reported_where_it_stands() {
    let result = pod(
        "{priority: 1, container: [], containers: [{name: a, ports: [{containerPort: 1, protocal: TCP}]}]}",
        "",
        &[],
    );
    let paths = ["/spec/priority", "/spec/container", "/spec/containers/0/ports/0/protocal"];
    assert_eq!(findings(&result), paths.map(|path| format!("unmapped-property {path}")));
    let helps: Vec<_> =
        result.outcome.report.findings.iter().filter_map(|found| found.help.as_deref()).collect();
    assert!(helps.contains(&"did you mean `protocol`?"), "{helps:?}");
}

#[test]
fn a_manifest_cannot_set_what_is_the_providers_own() {
    let result = node("Pod", "{metadata: {name: it, uid: x}, status: {}, timeouts: {create: 1s}}", "", &[]);
    assert_eq!(findings(&result), ["unmapped-property /timeouts"]);
}

#[test]
fn a_value_of_the_wrong_shape_drops_the_object() {
    for (spec, path) in [
        ("{securityContext: {get_input: text}}", "/spec/securityContext"),
        ("{securityContext: [{}, {}]}", "/spec/securityContext"),
        ("{nodeSelector: {get_input: text}}", "/spec/nodeSelector"),
        ("{hostname: {a: {get_input: text}}}", "/spec/hostname"),
        ("{containers: [a]}", "/spec/containers/0"),
    ] {
        let result = pod(spec, "text: {}", &[]);
        assert_eq!(findings(&result), [format!("invalid-value {path}")]);
        assert!(!result.text().contains("kubernetes"), "{}", result.text());
    }
    assert_eq!(findings(&node("Pod", "{kind: Service}", "", &[])), ["invalid-value /kind"]);
}

#[test]
fn a_record_that_an_input_gives_stays_live() {
    let inputs = "probe: {default: {exec: {command: [a]}}}, ports: {default: [{containerPort: 1}]}";
    let spec = "{containers: [{name: a, livenessProbe: {get_input: probe}, ports: {get_input: ports}}]}";
    let given = [
        ("probe", r#"{"exec": {"command": ["b"]}}"#),
        ("ports", r#"[{"containerPort": 2}, {"containerPort": 3}]"#),
    ];
    let result = pod(spec, inputs, &given);
    let container = &pod_spec(&result)["container"][0];
    assert_eq!(container["liveness_probe"], json!([{"exec": [{"command": ["b"]}]}]));
    assert_eq!(container["port"], json!([{"container_port": 2}, {"container_port": 3}]));
    assert!(result.text().contains("for_each = var.ports"), "{}", result.text());
}

#[test]
fn a_file_mode_becomes_octal_text() {
    let spec = "{volumes: [{secret: {defaultMode: 0400}}, {secret: {defaultMode: 420}}, {secret: {defaultMode: {get_input: mode}}}]}";
    let result = pod(spec, "mode: {type: integer}", &[("mode", "493")]);
    let volumes = pod_spec(&result)["volume"].as_array().unwrap();
    let modes: Vec<_> = volumes.iter().map(|volume| &volume["secret"][0]["default_mode"]).collect();
    assert_eq!(modes, ["0400", "0644", "0755"]);
}

#[test]
fn a_container_keeps_the_pods_ban_on_root() {
    let spec = "{securityContext: {runAsNonRoot: true}, containers: [{name: a, securityContext: {privileged: false}},
        {name: b, securityContext: {runAsNonRoot: false}}]}";
    let result = pod(spec, "", &[]);
    let bans =
        [0, 1].map(|one| &pod_spec(&result)["container"][one]["security_context"][0]["run_as_non_root"]);
    assert_eq!(bans, [true, false]);
}

#[test]
fn a_token_that_the_account_might_withhold_is_reported() {
    let result = pod("{serviceAccountName: ops}", "", &[]);
    assert_eq!(pod_spec(&result)["automount_service_account_token"], true);
    assert_eq!(findings(&result), ["approximate-value /spec/serviceAccountName"]);
    let result = pod("{serviceAccountName: ops, automountServiceAccountToken: false}", "", &[]);
    assert_eq!(pod_spec(&result)["automount_service_account_token"], false);
    assert!(findings(&result).is_empty());
}

#[test]
fn an_early_api_version_keeps_its_own_defaults() {
    let old = spec("Deployment", &format!("{{apiVersion: extensions/v1beta1, spec: {{{PODS}}}}}"));
    assert_eq!(old["selector"], json!([{"match_labels": {"app": "a"}}]));
    assert_eq!(old["strategy"], json!([{"rolling_update": [{"max_surge": "1", "max_unavailable": "1"}]}]));
    let recreated =
        format!("{{apiVersion: extensions/v1beta1, spec: {{strategy: {{type: Recreate}}, {PODS}}}}}");
    assert_eq!(spec("Deployment", &recreated)["strategy"], json!([{"type": "Recreate"}]));
    let daemons = spec("DaemonSet", &format!("{{apiVersion: extensions/v1beta1, spec: {{{PODS}}}}}"));
    assert_eq!(daemons["strategy"], json!([{"type": "OnDelete"}]));
    let current = spec("StatefulSet", &format!("{{apiVersion: apps/v1, spec: {{serviceName: a, {PODS}}}}}"));
    assert_eq!((current.get("update_strategy"), &current["revision_history_limit"]), (None, &json!(10)));
}

#[test]
fn the_port_of_an_old_ingress_is_a_number_or_a_name() {
    let manifest =
        "{apiVersion: extensions/v1beta1, spec: {backend: {serviceName: a, servicePort: {get_input: port}}}}";
    for (given, expected) in [("80", json!({"number": 80})), ("http", json!({"name": "http"}))] {
        let result = node("Ingress", manifest, "port: {type: string}", &[("port", given)]);
        let backend = &result.arguments("kubernetes_ingress_v1.it")["spec"][0]["default_backend"];
        assert_eq!(*backend, json!([{"service": [{"name": "a", "port": [expected]}]}]));
    }
}

#[test]
fn a_secret_is_encoded_once() {
    let result = node("Secret", "{data: {a: YQ==}, stringData: {b: b}}", "", &[]);
    let secret = result.arguments("kubernetes_secret_v1.it");
    assert_eq!((&secret["binary_data"], &secret["data"]), (&json!({"a": "YQ=="}), &json!({"b": "b"})));
}

#[test]
fn a_work_queue_is_a_loss() {
    let result = node("Job", &format!("{{spec: {{parallelism: 3, {PODS}}}}}"), "", &[]);
    assert!(findings(&result).contains(&"unsupported-feature /spec/parallelism".into()));
}

#[test]
fn a_whole_manifest_may_be_conditional() {
    let sections = "
inputs: {big: {type: boolean}}
conditions: {is-big: {cond_eq: [{get_input: big}, true]}}
node_templates:
  it:
    type: HuaweiCloud.CCE.ConfigMap
    properties:
      k8sManifest: {cond_if: [is-big, {metadata: {name: big}, data: {a: b}}, {metadata: {name: small}}]}";
    for (big, expected) in [
        ("true", json!({"data": {"a": "b"}, "metadata": [{"name": "big", "namespace": "default"}]})),
        ("false", json!({"metadata": [{"name": "small", "namespace": "default"}]})),
    ] {
        let result = converted(&template(sections), &[("big", big)]);
        assert_eq!(*result.arguments("kubernetes_config_map_v1.it"), expected);
    }
}

#[test]
fn each_object_is_sent_to_its_own_cluster() {
    let sections = "
node_templates:
  own: {type: HuaweiCloud.CCE.Cluster, properties: {vpcId: v, subnetId: s, flavor: f}}
  a: {type: HuaweiCloud.CCE.ConfigMap, properties: {clusterId: {get_reference: own}}}
  b: {type: HuaweiCloud.CCE.ConfigMap, properties: {clusterId: c-1}}
  c: {type: HuaweiCloud.CCE.ConfigMap}
  d: {type: HuaweiCloud.CCE.ConfigMap, properties: {clusterId: c-1}}
  pool: {type: HuaweiCloud.CCE.NodePool, properties: {clusterId: {get_reference: own}}}";
    let result = converted(&template(sections), &[]);
    let text = result.text().split_whitespace().collect::<Vec<_>>().join(" ");
    for (object, alias) in [("a", "own"), ("b", "b_cluster"), ("c", "stack_cluster"), ("d", "b_cluster")] {
        assert!(
            text.contains(&format!(r#""{object}" {{ provider = kubernetes.{alias} "#)),
            "{object}: {text}"
        );
    }
    let source = |alias| result.arguments(&format!("provider.kubernetes.{alias}")).to_string();
    assert!(source("own").contains("huaweicloud_cce_cluster.own"));
    assert!(source("b_cluster").contains("huaweicloud_cce_cluster_certificate.b_cluster"));
    assert_eq!(result.arguments("data.huaweicloud_cce_cluster_certificate.b_cluster")["cluster_id"], "c-1");
    assert!(text.contains(r#"variable "cluster_id" { description = "The id of the CCE cluster for whatever names none." type = string }"#));
    assert_eq!(text.matches("depends_on = [huaweicloud_cce_node_pool.pool]").count(), 1, "{text}");
}

#[test]
fn an_existing_volume_is_kept_unless_the_source_deletes_it() {
    let sections = "
inputs: {bucket: {default: ''}}
node_templates:
  it: {type: HuaweiCloud.CCE.Storage.OBS, properties: {name: it, volumeId: {get_input: bucket}}}";
    let created = converted(&template(sections), &[]);
    assert!(!created.addresses().contains(&"kubernetes_persistent_volume_v1.it_volume"));
    assert_eq!(
        created.arguments("kubernetes_persistent_volume_claim_v1.it")["spec"][0].get("volume_name"),
        None
    );
    let imported = converted(&template(&sections.replace("''", "pictures")), &[]);
    let volume = &imported.arguments("kubernetes_persistent_volume_v1.it_volume")["spec"][0];
    assert_eq!(volume["persistent_volume_reclaim_policy"], "Retain");
    assert_eq!(volume["persistent_volume_source"][0]["csi"][0]["volume_handle"], "pictures");
}

#[test]
fn a_cluster_that_may_not_exist_leaves_no_server_open() {
    let sections = "
inputs: {own: {type: boolean}}
conditions: {is-own: {cond_eq: [{get_input: own}, true]}}
node_templates:
  own: {type: HuaweiCloud.CCE.Cluster, condition: is-own}
  pool: {type: HuaweiCloud.CCE.NodePool, condition: is-own, properties: {clusterId: {get_reference: own}}}
  a: {type: HuaweiCloud.CCE.ConfigMap, properties: {clusterId: {get_reference: own}}}
  b: {type: HuaweiCloud.CCE.ConfigMap, properties: {clusterId: {cond_if: [is-own, {get_reference: own}, c]}}}";
    let result = converted(&template(sections), &[("own", "false")]);
    assert_eq!(result.arguments("provider.kubernetes.own")["host"], "https://no-cluster.invalid");
    assert_eq!(result.text().matches("depends_on = [huaweicloud_cce_node_pool.pool]").count(), 2);
}

fn claim(type_name: &str, properties: &str) -> Converted {
    converted(
        &template(&format!("node_templates: {{it: {{type: {type_name}, properties: {properties}}}}}")),
        &[],
    )
}

#[test]
fn a_new_claim_asks_for_storage_that_is_on_sale() {
    let class_and_annotations = |kind: &str, properties: &str| {
        let result = claim(&format!("HuaweiCloud.CCE.Storage.{kind}"), properties);
        let claim = result.arguments("kubernetes_persistent_volume_claim_v1.it");
        let is_kept = result.text().contains("metadata[0].annotations");
        json!([claim["spec"][0]["storage_class_name"], claim["metadata"][0]["annotations"], is_kept])
    };
    assert_eq!(class_and_annotations("SFS", "{size: 10}"), json!(["csi-sfs", null, true]));
    assert_eq!(class_and_annotations("SFS", "{size: 10, volumeId: v}"), json!(["csi-nas", null, false]));
    let former_driver = "{k8sManifest: {
        metadata: {name: it, annotations: {volume.beta.kubernetes.io/storage-class: ssd}},
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}";
    let disk = |kind| json!(["csi-disk", {"everest.io/disk-volume-type": kind}, true]);
    assert_eq!(class_and_annotations("EVS", former_driver), disk("SSD"));
    assert_eq!(class_and_annotations("EVS", "{size: 10, diskType: SATA, availabilityZone: a}"), disk("SAS"));
}

#[test]
fn a_serverless_claim_to_sold_out_storage_is_a_loss() {
    let findings = claim("HuaweiCloud.CCI.Storage.SFS", "{namespace: shop, name: files}").findings();
    assert!(findings.iter().any(|finding| finding.starts_with("invalid-value")), "{findings:?}");
}
