//! No run shows a secret.

use serde_json::{Value, json};

use crate::Folder;

const WORD: &str = "Quiet-Heron-71";
/// The Base64 of [`WORD`], without its padding.
const ENCODED: &str = "UXVpZXQtSGVyb24tNzE";
const REPORTS: &str = "-v --force --report r.json --report r.md --report r.sarif";
const ROUTES: [&str; 6] = [
    "check in.yml",
    "check in.yml --to terraform",
    "check in.yml --to terraform --cloud huawei",
    "check in.yml --to tosca",
    "check in.yml --to ros",
    "eval in.yml",
];
const TFVARS: &str = "out/stackshift.auto.tfvars";

fn ros(body: &str) -> String {
    format!("ROSTemplateFormatVersion: '2015-09-01'\n{}", body.replace("WORD", WORD))
}

fn account(password: &str) -> String {
    format!(
        "  Login:\n    Type: ALIYUN::RDS::Account\n    \
         Properties: {{DBInstanceId: rm-1, AccountName: shop, AccountPassword: {password}}}\n"
    )
}

fn assert_never_shown(template: &str) {
    let folder = Folder::with(template);
    for route in ROUTES {
        let run = folder.run(&format!("{route} {REPORTS}"));
        let reports = ["r.json", "r.md", "r.sarif"].map(|name| folder.read(name));
        for text in reports.iter().chain([&run.stdout, &run.stderr]) {
            assert!(!text.contains(&WORD[1..]) && !text.contains(ENCODED), "{route}:\n{text}");
        }
    }
}

/// Converts into `out`, with these values from a file.
fn converted(folder: &Folder, values: &str, flags: &str) {
    folder.write("values", &values.replace("WORD", WORD));
    let run = folder.run(format!("convert in.yml --to terraform -o out --params values {flags}").trim_end());
    assert!([0, 3].contains(&run.status), "{}", run.stderr);
    for (name, text) in folder.contents("out") {
        assert!(!text.contains(WORD), "{name}:\n{text}");
    }
}

/// The names of the sensitive variables or outputs in a file.
fn sensitive(folder: &Folder, file: &str) -> Vec<String> {
    let body: Value = hcl::from_str(&folder.read(file)).unwrap();
    let blocks = body.as_object().unwrap().values().flat_map(|named| named.as_object().unwrap());
    blocks.filter(|(_, block)| block["sensitive"] == true).map(|(name, _)| name.clone()).collect()
}

#[test]
fn a_parameter_that_reaches_a_password_is_secret_on_every_cloud() {
    let template = ros("\
Parameters: {Word: {Type: String}, Stage: {Type: String}}
Conditions: {IsLive: !Equals [!Ref Stage, live]}
Locals: {Login: {Value: {user: !Ref Stage, word: !Ref Word}}}
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties:
      InstanceType: ecs.g6.large
      ImageId: ubuntu_22_04_x64_20G_alibase_20240101.vhd
      Password: !If [IsLive, !Select [word, !Ref Login], !Ref 'ALIYUN::NoValue']
Outputs:
  Line: {Value: !Sub 'root:${Word}'}
  Stage: {Value: !Ref Stage}
");
    for cloud in ["alibaba", "huawei", "baidu"] {
        let folder = Folder::with(&template);
        converted(&folder, "{Word: WORD, Stage: live}", &format!("--cloud {cloud}"));
        assert_eq!(sensitive(&folder, "out/variables.tf"), ["word"], "{cloud}");
        assert_eq!(sensitive(&folder, "out/outputs.tf"), ["line"], "{cloud}");
        assert_eq!(folder.read(TFVARS), "stage = \"live\"\n");
    }
    let run = |to| {
        Folder::with(&template).run(&format!("convert in.yml --to {to} -p Word={WORD} -p Stage=live")).stdout
    };
    assert!(run("tosca").contains("invisible: true") && !run("tosca").contains(WORD));
    assert!(run("ros").contains("Word:") && !run("ros").contains("NoEcho") && !run("ros").contains(WORD));
}

#[test]
fn the_providers_schema_and_a_member_of_a_record_tell_a_secret_too() {
    let folder = Folder::with(&ros("\
Parameters: {Text: {Type: String}, Name: {Type: String}, Login: {Type: Json}, Labels: {Type: Json}}
Resources:
  Stored: {Type: 'ALIYUN::OOS::SecretParameter', Properties: {Name: !Ref Name, Value: !Ref Text}}
Outputs: {Both: {Value: [!Ref Login, !Ref Labels]}}
"));
    converted(&folder, "{Text: WORD, Name: db, Login: {user: a, db_password: WORD}, Labels: {team: a}}", "");
    assert_eq!(sensitive(&folder, "out/variables.tf"), ["text", "login"]);
}

#[test]
fn aos_and_cos_have_secrets_by_use() {
    let aos = "\
tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs: {word: {type: string}}
node_templates:
  login: {type: HuaweiCloud.RDS.MySQL.User, properties: {instanceId: i, dbUser: {name: a, userPassword: {get_input: word}}}}
";
    let cos = "resources: {web: {type: 'BCE::BCC::Instance', properties: {adminPass: {Ref: word}}}}";
    for (template, secrets) in [(aos, &["word"][..]), (cos, &["word", "web_clear_password"])] {
        let folder = Folder::with(template);
        converted(&folder, "word: WORD", "");
        assert_eq!(sensitive(&folder, "out/variables.tf"), secrets);
    }
}

#[test]
fn a_secret_passes_into_and_out_of_a_nested_stack() {
    let folder = Folder::with(&ros("\
Parameters: {Down: {Type: String, NoEcho: true}, Up: {Type: String}, Size: {Type: String}}
Resources:
  Inner:
    Type: ALIYUN::ROS::Stack
    Properties: {TemplateURL: inner.yml, Parameters: {A: !Ref Down, B: !Ref Up, C: !Ref Size}}
Outputs: {Echo: {Value: !GetAtt Inner.Outputs.Echo}}
"));
    let inner = "Parameters: {A: {Type: String}, B: {Type: String}, C: {Type: String}}\nOutputs: {Echo: {Value: !Ref A}}";
    folder.write("inner.yml", &ros(&format!("{inner}\nResources:\n{}", account("!Ref B"))));
    converted(&folder, "{Down: WORD, Up: WORD, Size: small}", "");
    assert_eq!(sensitive(&folder, "out/variables.tf"), ["down", "up"]);
    assert_eq!(sensitive(&folder, "out/modules/inner/variables.tf"), ["a", "b"]);
    assert_eq!(sensitive(&folder, "out/outputs.tf"), ["echo"]);
}

#[test]
fn terraform_code_has_secrets_by_use() {
    let code = r#"variable "word" {}\nlocals { w = var.word }\nresource "x" "y" { password = local.w }"#;
    let folder = Folder::with(&ros(&format!(
        "Transform: Aliyun::Terraform-v1.5\nWorkspace: {{main.tf: \"{}\"}}",
        code.replace('"', "\\\"")
    )));
    converted(&folder, "word: WORD", "--report r.json");
    assert_eq!(folder.report()["files"][0]["inputs"][0]["secret"], true);
}

#[test]
fn a_literal_password_is_masked_wherever_it_is_written() {
    let server = "Resources:\n  Web:\n    Type: ALIYUN::ECS::Instance\n";
    for body in [
        format!("{server}    Properties:\n      Password: WORD\n"),
        format!("{server}    Properties: {{Password: WORD, Colour: red, UserData: echo WORD}}\n"),
        format!("{server}    Properties:\n      Password: WORD\n      Colour: {ENCODED}=\n"),
        format!("{server}    Password: WORD\n"),
        format!("{server}    Properties: {{Password: WORD, Password: Other-Word-1}}\n"),
        format!("Mappings: {{M: {{a: {{b: WORD}}, a2: 1}}}}\nResources:\n{}", account("!FindInMap [M, a, b]")),
        format!("Parameters: {{P: {{Type: String, Default: WORD, Lable: x}}}}\nResources:\n{}", account("!Ref P")),
        format!("Resources:\n{}", account(&format!("!Base64Decode {ENCODED}="))),
        "Resources:\n  Inner: {Type: 'ALIYUN::ROS::Stack', Properties: {Parameters: {A: WORD}, TemplateBody: \
         {Parameters: {A: {Type: String, NoEcho: true}}}}}"
            .to_owned(),
    ] {
        assert_never_shown(&ros(&body));
    }
    let folder = Folder::with(&ros(&format!("{server}    Password: WORD\n")));
    assert!(folder.run("check in.yml").stderr.contains("|     Password: ***\n"));
}

#[test]
fn a_template_that_cannot_be_read_shows_no_value() {
    for default in ["!WORD", "!!WORD", "*WORD", "&WORD", "@WORD", "\"WORD", "WORD: x", "[WORD", "“WORD”"]
    {
        let template = ros(&format!(
            "Parameters:\n  P:\n    Type: String\n    Default: {default}\nResources:\n{}",
            account("!Ref P")
        ));
        assert_eq!(Folder::with(&template).run("check in.yml").status, 1, "{default}");
        assert_never_shown(&template);
    }
}

const SCRIPTED: &str = "\
Description: Log in with WORD
Parameters: {Other: {Type: String, NoEcho: true, Default: abc}}
Conditions: {HasOther: !Not [!Equals [!Ref Other, '']]}
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Condition: HasOther
    Properties:
      InstanceType: ecs.g6.large
      ImageId: ubuntu_22_04_x64_20G_alibase_20240101.vhd
      Password: WORD
      UserData: mysql -pWORD
Outputs:
  Copy: {Value: 'root:WORD'}
  Encoded: {Value: {'Fn::Base64Encode': !Sub 'x${Other}'}}
  Line: {Value: !If [HasOther, !Sub 'user ${Other}', none]}
  Plain: {Value: shop}
";

#[test]
fn eval_masks_what_derives_from_a_secret_unless_asked() {
    let folder = Folder::with(&ros(SCRIPTED));
    let shown = |line| {
        let all: Value = serde_json::from_str(&folder.run(line).stdout).unwrap();
        let server = &all["resources"]["Web"]["properties"];
        json!([server["Password"], server["UserData"], all["outputs"]])
    };
    assert_eq!(
        shown("eval in.yml"),
        json!(["***", "mysql -p***", {"Copy": "root:***", "Encoded": "***", "Line": "user ***", "Plain": "shop"}])
    );
    let outputs =
        json!({"Copy": format!("root:{WORD}"), "Encoded": "eGFiYw==", "Line": "user abc", "Plain": "shop"});
    assert_eq!(shown("eval in.yml --show-secrets"), json!([WORD, format!("mysql -p{WORD}"), outputs]));
}

#[test]
fn a_plan_and_a_comment_show_no_literal_password() {
    let folder = Folder::with(&ros(SCRIPTED));
    folder.run("convert in.yml --to terraform -o out");
    let main = folder.read("out/main.tf");
    assert!(main.starts_with("# Log in with ***\n"), "{main}");
    let holding: Vec<_> = main.lines().filter(|line| line.contains(WORD)).collect();
    assert!(
        matches!(holding[..], [password, script] if password.ends_with(&format!("= \"{WORD}\"")) && script.contains("= sensitive(")),
        "{main}"
    );
    assert_eq!(sensitive(&folder, "out/outputs.tf"), ["copy", "encoded", "line"]);
}
