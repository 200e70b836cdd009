//! How templates and the files beside them are read.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use serde_json::{Value, json};

use crate::Folder;

const NAMED: &str = "\
Parameters: {Name: {Type: String, Default: NAME}}
Resources: {Net: {Type: 'ALIYUN::ECS::VPC', Properties: {Description: !Ref Name}}}
";
const SERVER: &str = "\
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties:
      InstanceType: ecs.g6.large
      ImageId: aliyun_3_x64_20G_alibase_20240528.vhd
      ZoneId: cn-hangzhou-i
      VSwitchId: vsw-bp1abcdef001
";
const TFVARS: &str = "out/stackshift.auto.tfvars";

fn save(folder: &Folder, name: &str, text: &str, encoding: &'static Encoding) {
    folder.write(name, "");
    std::fs::write(folder.path(name), encoding.encode(text).0).unwrap();
}

/// The codes of the warnings and losses in `r.json`.
fn codes(folder: &Folder) -> Vec<String> {
    let findings = folder.column("findings")[0].take();
    let serious = findings.as_array().unwrap().iter().filter(|found| found["severity"] != "note");
    serious.map(|found| found["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_code_page_is_read_right_and_named_in_templates_and_side_files() {
    for (text, encoding) in [("生产网络", GBK), ("生產網路", BIG5), ("Größe für Müller", WINDOWS_1252)]
    {
        let folder = Folder::with(NAMED);
        save(&folder, "template", &NAMED.replace("NAME", text), encoding);
        save(&folder, "values", &format!("Name: {text}\n"), encoding);
        for (line, file) in
            [("eval template", "the file"), ("eval in.yml --params values", "the parameter file")]
        {
            let run = folder.run(line);
            assert!(run.stdout.contains(text), "{}", run.stderr);
            assert!(run.stderr.contains(&format!("{file} is not UTF-8, and is read as {}", encoding.name())));
        }
    }
}

#[test]
fn every_other_file_is_decoded_in_the_same_way() {
    let folder = Folder::with(
        "Resources:\n  Inner: {Type: 'ALIYUN::ROS::Stack', Properties: {TemplateURL: inner}}\n  \
         专有网络: {Type: 'ALIYUN::ECS::VPC'}\n  Plan: {Type: 'ALIYUN::Test::Plan'}",
    );
    save(&folder, "inner", &NAMED.replace("NAME", "专有网络"), GBK);
    save(&folder, "ids", "专有网络: vpc-1", GBK);
    save(&folder, "own/rules/ros/a.yaml", "version: 1\nrules: {'ALIYUN::Test::Plan': {none: 专有网络}}", GBK);
    let run = folder.run("convert in.yml --to terraform -o out --import ids --catalog own --report r.json");
    assert!(run.stderr.contains("`Plan` is dropped: 专有网络"), "{}", run.stderr);
    assert!(folder.read("out/imports.tf").contains("vpc-1"));
    assert!(folder.read("out/modules/inner/variables.tf").contains("专有网络"));
    assert_eq!(codes(&folder).iter().filter(|code| *code == "assumed-encoding").count(), 3);

    folder.write("in.yml", SERVER);
    save(&folder, "map", "version: 1\nids: {vsw-bp1abcdef001: 专有网络}", GBK);
    let run = folder.run("convert in.yml --to terraform --cloud huawei --map map");
    assert!(run.stdout.contains("专有网络") && run.stderr.contains("the value map is not UTF-8"));
}

#[test]
fn a_file_that_cannot_be_read_surely_is_refused_with_the_cause() {
    let unmarked: Vec<u8> = "Name: x".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (SHIFT_JIS.encode("Name: ネットワーク").0.into_owned(), "it may be Shift_JIS"),
        (["Name: 生产网络 # caf".as_bytes(), b"\xe9s"].concat(), "this is not UTF-8 text"),
        (unmarked, "UTF-16 without a byte order mark"),
    ] {
        let folder = Folder::with(NAMED);
        std::fs::write(folder.path("file"), bytes).unwrap();
        for line in ["check file", "check in.yml --params file"] {
            let run = folder.run(line);
            assert!(run.status == 1 && run.stderr.contains(cause), "{}", run.stderr);
        }
    }
}

#[test]
fn an_unknown_tag_is_an_error_that_suggests_quotes() {
    let aos = "tosca_definitions_version: huaweicloud_tosca_version_1_0\ninputs: {a: {default: !Ref b}}";
    for template in [&NAMED.replace("NAME", "!Important "), &NAMED.replace("NAME", "!!x y"), aos] {
        let run = Folder::with(template).run("convert in.yml --to terraform");
        assert!(run.status == 1 && run.stderr.contains("put it in quotes"), "{}", run.stderr);
    }
    assert!(
        Folder::with(&NAMED.replace("!Ref", "!Rfe"))
            .run("check in.yml")
            .stderr
            .contains("did you mean `Ref`?")
    );
    let folder = Folder::with(NAMED);
    folder.write("values", "Name: !Important\n");
    let run = folder.run("check in.yml --params values");
    assert!(run.status == 1 && run.stderr.contains("values:1:1: YAML reads `!` here as a tag"));
}

#[test]
fn a_value_of_a_parameter_file_is_read_by_its_parameters_type() {
    let types =
        [("A", "String"), ("B", "Boolean"), ("C", "CommaDelimitedList"), ("D", "Json"), ("E", "Number")];
    let section =
        |entry: fn(&str, &str) -> Value| Value::from_iter(types.map(|(name, ty)| (name, entry(name, ty))));
    let template = json!({
        "Parameters": section(|_, ty| json!({"Type": ty})),
        "Outputs": section(|name, _| json!({"Value": {"Ref": name}})),
    });
    let folder = Folder::with(&template.to_string());
    folder.write("values", "A: no\nB: on\nC: [On, 010]\nD: {x: no}\nE: 010\n");
    let shown: Value =
        serde_json::from_str(&folder.run("eval in.yml --from ros --params values").stdout).unwrap();
    assert_eq!(
        shown["outputs"],
        json!({"A": "no", "B": true, "C": ["On", "010"], "D": {"x": false}, "E": 10})
    );
}

#[test]
fn a_value_that_has_become_a_comment_is_refused() {
    let folder = Folder::with(NAMED);
    for (values, status) in
        [("Name: #1-net\n", 1), ("Name:\n", 1), ("Name: null\n", 0), ("{\"Name\": null}", 0)]
    {
        folder.write("values", values);
        assert_eq!(folder.run("check in.yml --params values").status, status, "{values}");
    }
}

#[test]
fn a_repeated_key_is_a_loss_if_its_values_differ() {
    for (second, status, code) in [("a", 0, "repeated-key"), ("b", 3, "overridden-key")] {
        let folder = Folder::with(NAMED);
        folder.write("template", &NAMED.replace("NAME", &format!("a, Default: {second}")));
        folder.write("map", &format!("Name: a\nName: {second}\n"));
        folder.write(
            "pairs",
            &json!(["a", second].map(|value| json!({"ParameterKey": "Name", "ParameterValue": value})))
                .to_string(),
        );
        for input in ["template", "in.yml --params map", "in.yml --params pairs"] {
            let run = folder.run(&format!("convert {input} --to terraform --force --report r.json"));
            assert_eq!((run.status, codes(&folder)), (status, vec![code.to_owned()]), "{input}");
            assert!(run.stdout.contains(&format!("default = \"{second}\"")));
        }
    }
}

/// Each word in `<>` is written as it is, and then with its case swapped.
fn assert_case_is_ignored(template: &str, targets: &[&str]) {
    let swap = |c: char| if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
    let pieces = || template.split(['<', '>']);
    let swapped = pieces().zip([false, true].into_iter().cycle()).map(|(piece, is_word)| match is_word {
        true => piece.chars().map(swap).collect(),
        false => piece.to_owned(),
    });
    let folders = [pieces().collect::<String>(), swapped.collect()].map(|text| Folder::with(&text));
    for target in targets {
        let [usual, other] = folders.each_ref().map(|folder| {
            let run = folder.run(&format!("convert in.yml --to {target} --force --report r.json"));
            assert!(!run.stdout.is_empty(), "{}", run.stderr);
            (run.stdout, codes(folder))
        });
        assert_eq!(usual, other, "{target}");
    }
}

#[test]
fn an_enumerated_value_means_the_same_in_any_case() {
    let ros = "\
Parameters:
  Stage: {Type: String, Default: live}
  Rules: {Type: Json, Default: [{IpProtocol: <udp>, PortRange: 53/53, DestCidrIp: 10.0.0.0/8, Policy: <accept>}]}
Mappings: {Access: {live: {Acl: <private>}, test: {Acl: <public-read>}}}
Resources:
  Files: {Type: 'ALIYUN::OSS::Bucket', Properties: {BucketName: a-files, AccessControl: <private>}}
  Pages: {Type: 'ALIYUN::OSS::Bucket', Properties: {BucketName: a-pages, AccessControl: !FindInMap [Access, !Ref Stage, Acl]}}
  Disk: {Type: 'ALIYUN::ECS::Disk', Properties: {ZoneId: cn-hangzhou-i, Size: 40, DiskCategory: <cloud_essd>}}
  Group:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      SecurityGroupIngress: [{IpProtocol: <tcp>, PortRange: 443/443, SourceCidrIp: 10.0.0.0/8, Policy: <drop>}]
      SecurityGroupEgress: !Ref Rules
  Data:
    Type: ALIYUN::RDS::DBInstance
    Properties: {Engine: <MySQL>, EngineVersion: '8.0', DBInstanceClass: mysql.n2.medium.1, DBInstanceStorage: 50, SecurityIPList: 10.0.0.0/8}
";
    assert_case_is_ignored(
        ros,
        &["terraform", "terraform --cloud huawei", "terraform --cloud baidu", "tosca"],
    );
    let aos = "\
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  group: {type: HuaweiCloud.VPC.SecurityGroup, properties: {name: web}}
  rule:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties: {securityGroupId: {get_reference: group}, direction: <ingress>, protocol: <TCP>, ethertype: <IPv4>, minPort: 22, maxPort: 22, remoteIpPrefix: 10.0.0.0/8}
";
    assert_case_is_ignored(aos, &["terraform", "terraform --cloud alibaba", "ros"]);
    let cos = "resources: {web: {type: 'BCE::BCC::Instance', properties: {rootDiskStorageType: <cloud_hp1>, billing: {paymentTiming: <Postpaid>}}}}";
    assert_case_is_ignored(cos, &["terraform", "terraform --cloud huawei"]);
}

#[test]
fn a_parameter_keeps_its_own_spelling_and_so_does_a_dialect() {
    let folder = Folder::with(
        "Parameters: {Acl: {Type: String, Default: Private, AllowedValues: [Private, Public-Read]}, Free: {Type: String}}\n\
         Resources:\n  A: {Type: 'ALIYUN::OSS::Bucket', Properties: {BucketName: a-a, AccessControl: !Ref Acl}}\n  \
         B: {Type: 'ALIYUN::OSS::Bucket', Properties: {BucketName: a-b, AccessControl: !Ref Free, StorageClass: STANDARD}}",
    );
    let text = folder.run("convert in.yml --to terraform -p Free=PRIVATE").stdout;
    for part in
        [r#"default = "Private""#, r#"var.acl == "Private" ? "private" : "public-read""#, "lower(var.free)"]
    {
        assert!(text.contains(part), "{text}");
    }
    assert!(folder.run("convert in.yml --to ros").stdout.contains("StorageClass: STANDARD"));
}

#[test]
fn a_parameter_in_another_case_costs_no_finding() {
    let allowed = "[cloud_essd, ephemeral_ssd]";
    let template = format!(
        "Parameters: {{Disk: {{Type: String, Default: cloud_essd, AllowedValues: {allowed}}}}}\n{SERVER}      SystemDiskCategory: !Ref Disk"
    );
    for cloud in ["alibaba", "huawei"] {
        let [usual, other] = [template.clone(), template.replace("ssd", "SSD")].map(|template| {
            let folder = Folder::with(&template);
            folder.run(&format!("check in.yml --to terraform --cloud {cloud} --report r.json"));
            codes(&folder)
        });
        assert_eq!(usual, other, "{cloud}");
    }
}

#[test]
fn a_reply_of_get_stack_serves_as_parameters() {
    let folder = Folder::with(
        "Parameters:\n  Key: {Type: String, NoEcho: true, Default: Old-Word-1, MinLength: 8}\n  \
         Size: {Type: Number, Default: null}\n  Teams: {Type: CommaDelimitedList}\n\
         Resources: {Net: {Type: 'ALIYUN::ECS::VPC', Properties: {VpcName: !Sub '${ALIYUN::StackName}-net'}}}\n\
         Outputs: {Home: {Value: !Ref 'ALIYUN::Region'}}",
    );
    let pairs = [
        ("ALIYUN::NoValue", "None"),
        ("ALIYUN::Index", "None"),
        ("ALIYUN::Region", "cn-hangzhou"),
        ("ALIYUN::StackName", "shop-live"),
        ("Key", "******"),
        ("Size", "None"),
        ("Teams", r#"["a", "b"]"#),
    ];
    let pairs = pairs.map(|(key, value)| json!({"ParameterKey": key, "ParameterValue": value}));
    folder.write(
        "reply",
        &json!({"RequestId": "1", "StackName": "shop-live", "Parameters": pairs}).to_string(),
    );
    let run = folder.run("convert in.yml --to terraform -o out --params reply");
    assert!(run.status == 0 && run.stderr.contains("only a mask for the secret `Key`"), "{}", run.stderr);
    let values: Value = hcl::from_str(&folder.read(TFVARS)).unwrap();
    assert_eq!(values, json!({"teams": ["a", "b"], "stack_name": "shop-live"}));
    let code = folder.read("out/main.tf") + &folder.read("out/variables.tf");
    assert!(
        code.contains("${var.stack_name}-net") && !code.contains("shop-live") && !code.contains("Old-Word")
    );

    let moved = folder.run("convert in.yml --to terraform --cloud huawei --params reply").stdout;
    assert!(moved.contains("var.stack_name") && !moved.contains("cn-hangzhou"), "{moved}");
    assert!(folder.run("convert in.yml --to ros --params reply").stdout.contains("${ALIYUN::StackName}"));
}

#[test]
fn a_map_matches_images_by_prefix_and_reports_what_matches_nothing() {
    let folder = Folder::with(SERVER);
    folder.write(
        "map",
        "version: 1\nimages: {aliyun_: any, aliyun_3_x64_20G_alibase_: image-3, centos: null}\n\
         types: {ecs.g6.larg: c7.large.4, cn-hangzhou-i: cn-east-3a}",
    );
    let run = folder.run("convert in.yml --to terraform --cloud huawei --map map --report r.json");
    assert!(run.stdout.contains("\"image-3\""), "{}", run.stdout);
    assert_eq!(codes(&folder).iter().filter(|code| *code == "unmatched-key").count(), 3);
    assert!(
        run.stderr.contains("did you mean `ecs.g6.large`?") && run.stderr.contains("put it under `zones`?")
    );
}

#[test]
fn what_a_map_supplies_is_no_loss() {
    let folder = Folder::with(&SERVER.replace("VSwitchId: vsw", "SecurityGroupId: sg"));
    let line = "convert in.yml --to terraform --cloud huawei";
    assert_eq!(folder.run(&format!("{line} --emit-map open")).status, 3);
    let open = folder.read("open");
    assert!(open.contains("inputs:"), "{open}");
    folder.write("map", &open.replace("null  # open", "given  #"));
    let run = folder.run(&format!("{line} --map map"));
    assert!(
        run.status == 0 && !run.stdout.contains("TODO") && !run.stderr.contains("unmatched-key"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_name_that_exists_gets_no_suggestion() {
    let hint = |property: &str| {
        let template = format!("{SERVER}      InternetMaxBandwidthOut: 5\n      {property}: 10\n");
        Folder::with(&template)
            .run("check in.yml --to terraform --cloud huawei")
            .stderr
            .contains("did you mean")
    };
    assert_eq!(["InternetMaxBandwidthIn", "Pasword"].map(hint), [false, true]);
}
