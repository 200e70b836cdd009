use super::{Folder, NETWORK};

#[test]
fn the_provider_is_named_as_rfs_names_it() {
    let run = Folder::with(NETWORK).run("convert in.yml --to terraform --rfs");
    let text = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        text.contains(r#"{ source = "huawei.com/provider/huaweicloud" version = ">= 1.72.1" }"#),
        "{text}"
    );
    assert!(text.contains(r#"resource "huaweicloud_vpc""#) && !text.contains("required_version"), "{text}");
}

#[test]
fn what_rfs_bans_is_reported() {
    let folder = Folder::with(
        "
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  key: {type: Example.Key}
  stream: {type: Example.Stream}
  settings: {type: HuaweiCloud.CCE.ConfigMap}
outputs: {key: {value: {get_attribute: [key, refName]}}}",
    );
    let rules = "
version: 1
rules:
  Example.Key: {to: huaweicloud_kps_keypair, set: {name: a}, attributes: {refName: name}}
  Example.Stream: {to: huaweicloud_dis_stream, set: {stream_name: a, partition_count: 1}}";
    folder.write("own/aos/rules.yaml", rules);
    let run = folder.run("convert in.yml --to terraform --catalog own --rfs");
    assert_eq!(run.status, 3);
    for finding in [
        "`key` is dropped: RFS bans `huaweicloud_kps_keypair`",
        "RFS bans `huaweicloud_dis_stream` on Huawei's mainland site",
        "RFS is not documented to offer the kubernetes provider",
    ] {
        assert!(run.stderr.contains(finding), "{}", run.stderr);
    }
    assert!(!run.stdout.contains(r#"resource "huaweicloud_kps_keypair""#));
    assert!(
        run.stdout.contains("the output `key` is left out")
            && run.stdout.contains(r#""huaweicloud_dis_stream""#)
    );
    assert_eq!(folder.run("convert in.yml --to terraform --catalog own").status, 0);
}

#[test]
fn rfs_is_only_for_terraform_on_huaweis_cloud() {
    let folder = Folder::with(NETWORK);
    for flags in ["--to tosca", "--to terraform --cloud baidu", "--to terraform --keep-in-ros"] {
        assert_eq!(folder.run(&format!("convert in.yml --rfs {flags}")).status, 2, "{flags}");
    }
}

/// A balancer whose one listener has these further properties.
fn balancer(listener: &str) -> Folder {
    Folder::with(&format!(
        "
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Front: {{Type: ALIYUN::SLB::LoadBalancer, Properties: {{VSwitchId: vsw-1}}}}
  Door:
    Type: ALIYUN::SLB::Listener
    Properties: {{LoadBalancerId: !Ref Front, ListenerPort: 443, BackendServerPort: 80, Bandwidth: -1, {listener}}}"
    ))
}

#[test]
fn an_argument_that_the_release_lacks_is_left_out() {
    for (listener, argument, is_lost) in [
        ("Protocol: tcp", "transparent_client_ip_enable", false),
        ("Protocol: https, ServerCertificateId: c", "tls_ciphers_policy", false),
        ("Protocol: http, HealthCheck: {Domain: example.com}", "domain_name", true),
    ] {
        let folder = balancer(listener);
        assert!(folder.run("convert in.yml --to terraform --cloud huawei").stdout.contains(argument));
        let run = folder.run("convert in.yml --to terraform --rfs");
        assert!(run.stdout.contains(r#"resource "huaweicloud_lb_listener""#));
        assert!(!run.stdout.lines().any(|line| line.trim_start().starts_with(argument)), "{}", run.stdout);
        let loss = format!("`{argument}` is left out: the provider in RFS (1.72.1) lacks it");
        assert_eq!(run.stderr.contains(&loss), is_lost, "{}", run.stderr);
    }
}

#[test]
fn a_listener_goes_with_a_restriction_that_the_release_lacks() {
    for restriction in ["TLSCipherPolicy: tls_cipher_policy_1_2", "CACertificateId: a"] {
        let folder = balancer(&format!("Protocol: https, ServerCertificateId: c, {restriction}"));
        let run = folder.run("convert in.yml --to terraform --rfs");
        assert_eq!(run.status, 3);
        assert!(run.stderr.contains("it would be more open without"), "{}", run.stderr);
        for gone in [r#""huaweicloud_lb_listener""#, r#""huaweicloud_lb_pool""#, "var.door"] {
            assert!(!run.stdout.contains(gone), "{}", run.stdout);
        }
    }
}

#[test]
fn a_type_or_attribute_that_the_release_lacks_is_a_loss() {
    let folder = Folder::with(
        "
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates: {guard: {type: Example.Guard}, me: {type: Example.Account}}
outputs: {project: {value: {get_attribute: [me, refID]}}}",
    );
    let rules = "
version: 1
rules:
  Example.Guard: {to: huaweicloud_obs_bucket_bpa, set: {bucket: a}}
  Example.Account: {to: data.huaweicloud_account, attributes: {refID: current_project_id}}";
    folder.write("own/aos/rules.yaml", rules);
    let run = folder.run("convert in.yml --to terraform --catalog own --rfs");
    assert!(run.stderr.contains("has no `huaweicloud_obs_bucket_bpa`"), "{}", run.stderr);
    assert!(run.stderr.contains("does not tell the `current_project_id`"), "{}", run.stderr);
    assert!(!run.stdout.contains(r#"resource "huaweicloud_obs_bucket_bpa""#));
    assert!(!run.stdout.contains(".me.current_project_id"), "{}", run.stdout);
}
