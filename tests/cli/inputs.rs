//! Every input that a result adds can be supplied.

use serde_json::{Value, json};

use crate::Folder;

const PLAN: &str = "ROSTemplateFormatVersion: '2015-09-01'\nResources:\n  Plan: {Type: 'Custom::Plan'}\n";

struct Converted {
    folder: Folder,
    /// All blocks of the result.
    blocks: Value,
}

fn convert(template: &str, flags: &str) -> Converted {
    let folder = Folder::with(template);
    let run = folder.run(&format!("convert in.yml --to terraform --report r.json{flags}"));
    Converted { blocks: hcl::from_str(&run.stdout).unwrap(), folder }
}

impl Converted {
    fn added_inputs(&self) -> Vec<String> {
        let inputs = self.folder.report()["files"][0]["inputs"].as_array().cloned().unwrap();
        let added = inputs.iter().filter(|input| input["parameter"].is_null());
        added.map(|input| input["name"].as_str().unwrap().to_owned()).collect()
    }

    fn lost_paths(&self) -> Vec<String> {
        let findings = self.folder.report()["files"][0]["findings"].as_array().cloned().unwrap();
        let losses = findings.iter().filter(|finding| finding["severity"] == "loss");
        losses.map(|loss| loss["path"].as_str().unwrap().to_owned()).collect()
    }
}

#[test]
fn an_output_that_alone_needs_an_input_is_left_out_as_a_loss() {
    let rest = "  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: !GetAtt Plan.Block}}
Locals:
  Owner: {Value: !GetAtt Plan.Owner}
Outputs:
  Block: {Value: !GetAtt Plan.Block}
  Link: {Value: !Sub 'https://${Plan.Host}/${Net}'}
  Contact: {Value: !Ref Owner}
";
    let done = convert(&format!("{PLAN}{rest}"), "");
    assert_eq!(done.added_inputs(), ["plan_block"]);
    assert_eq!(done.blocks["output"], json!({"block": {"value": "${var.plan_block}"}}));
    for output in ["/Outputs/Link", "/Outputs/Contact"] {
        assert!(done.lost_paths().iter().any(|path| path.starts_with(output)), "{:?}", done.lost_paths());
    }
}

#[test]
fn an_input_has_the_type_of_its_use_and_says_its_shape() {
    let rest = "  Pool:
    Type: ALIYUN::SLB::BackendServerAttachment
    Properties: {LoadBalancerId: !GetAtt Plan.Balancer, BackendServerList: !GetAtt Plan.Servers}
  Weighted:
    Type: ALIYUN::SLB::BackendServerAttachment
    Properties: {LoadBalancerId: lb-2, BackendServers: !GetAtt Plan.Members}
";
    let variables = &convert(&format!("{PLAN}{rest}"), "").blocks["variable"];
    let text = |name: &str, key: &str| variables[name][key].as_str().unwrap();
    assert_eq!(text("plan_servers", "type"), "${list(string)}");
    assert!(text("plan_servers", "description").ends_with("Give a list of strings."));
    assert!(text("plan_members", "type").contains("ServerId = optional(string)"), "{variables}");
    assert!(text("plan_members", "description").contains("`Weight` (a number)"), "{variables}");
    assert!(variables["plan_balancer"]["validation"].to_string().contains("length(var.plan_balancer)"));
}

#[test]
fn what_the_template_states_is_not_asked_for() {
    let template = "
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: 10.0.0.0/16}}
  Subnet: {Type: 'ALIYUN::ECS::VSwitch', Properties: {VpcId: !Ref Net, ZoneId: cn-beijing-h, CidrBlock: 10.0.1.0/24}}
  Front: {Type: 'ALIYUN::SLB::LoadBalancer', Properties: {AddressType: intranet, VSwitchId: !Ref Subnet}}
Outputs:
  Reach: {Value: !GetAtt Front.AddressType}
";
    let done = convert(template, " --cloud huawei");
    assert_eq!((done.added_inputs(), &done.blocks["output"]["reach"]["value"]), (vec![], &json!("intranet")));
}

#[test]
fn a_server_is_not_asked_for_the_group_that_is_created_with_it() {
    let template = "
Parameters: {Create: {Type: Boolean, Default: false}, Subnet: {Type: String}, Net: {Type: String}}
Conditions: {Creates: !Equals [!Ref Create, true]}
Resources:
  Group: {Type: 'ALIYUN::ECS::SecurityGroup', Condition: Creates, Properties: {VpcId: !Ref Net}}
  Web:
    Type: ALIYUN::ECS::Instance
    Condition: Creates
    Properties: {InstanceType: ecs.g7.large, ImageId: ubuntu_22_04, VSwitchId: !Ref Subnet, SecurityGroupId: !Ref Group}
";
    let inputs = convert(template, " --cloud huawei").added_inputs();
    assert!(!inputs.iter().any(|name| name.contains("security_group")), "{inputs:?}");
}

#[test]
fn a_description_has_the_default_of_the_source_unless_it_is_secret() {
    let template = "
Parameters: {Net: {Type: String, Default: vpc-shop}}
Resources:
  Subnet: {Type: 'ALIYUN::ECS::VSwitch', Properties: {VpcId: !Ref Net, ZoneId: cn-beijing-h, CidrBlock: 10.0.1.0/24}}
";
    let described =
        |template: &str| convert(template, " --cloud huawei").blocks["variable"]["net"].to_string();
    assert!(described(template).contains("The template's default is `vpc-shop`."));
    assert!(!described(&template.replace("Default", "NoEcho: true, Default")).contains("vpc-shop"));
}
