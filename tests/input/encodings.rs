//! Encodings, line ends and other ways in which editors save the same template.

use super::{convert, refusal};

const CLEAN: &str = "\
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Size: {Type: Number, Default: 40}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      VpcName: '5.70'
      Description: 生产网络
      EnableIpv6: true
  Other:
    Type: ALIYUN::ECS::VPC
    Properties:
      VpcName: '5.70'
      Description: 生产网络
      EnableIpv6: true
";

const AS_JSON: &str = "// made by hand
{\t\"ROSTemplateFormatVersion\": \"2015-09-01\",
\t\"Parameters\": {\"Size\": {\"Type\": \"Number\", \"Default\": \"40\",},},
\t\"Resources\": { /* two alike */
\t\t\"Net\": {\"Type\": \"ALIYUN::ECS::VPC\", \"Properties\":
\t\t\t{\"VpcName\": 5.70, \"Description\": \"\\u751f\\u4ea7\\u7f51\\u7edc\", \"EnableIpv6\": \"true\"}},
\t\t\"Other\": {\"Type\": \"ALIYUN::ECS::VPC\", \"Properties\":
\t\t\t{\"VpcName\": \"5.70\", \"Description\": \"生产网络\", \"EnableIpv6\": true}},
}}";

const WITH_ANCHORS: &str = "\
ROSTemplateFormatVersion: 2015-09-01
Parameters: {Size: {Type: Number, Default: '40'}}
Mappings:
Conditions: {}
Resources:
  Net: &net
    Type: ALIYUN::ECS::VPC
    Properties: &shared {VpcName: 5.70, Description: 生产网络, EnableIpv6: 'True'}
  Other:
    <<: *net
    Properties: {<<: *shared}
Outputs: []
";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn codes(file: impl AsRef<[u8]>) -> Vec<(&'static str, usize)> {
    convert(file).report.findings.iter().map(|found| (found.code, found.line)).collect()
}

#[test]
fn every_variant_gives_the_result_of_the_clean_file() {
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [(&str, Vec<u8>); 12] = [
        ("UTF-8 with a mark", marked.clone().into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("GBK", encoding_rs::GBK.encode(CLEAN).0.into()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("CR", CLEAN.replace('\n', "\r").into()),
        ("no final newline", CLEAN.trim_end().into()),
        ("markers", format!("%YAML 1.1\n---\n{CLEAN}...\n").into()),
        ("a closing marker", format!("{CLEAN}---\n").into()),
        ("JSON", AS_JSON.into()),
        ("anchors", WITH_ANCHORS.into()),
        ("a reply", serde_json::json!({"RequestId": "1", "TemplateBody": CLEAN}).to_string().into()),
    ];
    let clean = convert(CLEAN).text.unwrap();
    assert!(clean.contains("\"5.70\"") && clean.contains("生产网络"));
    for (variant, file) in variants {
        let comments = "# made by hand\n# two alike\n\n";
        assert_eq!(convert(file).text.unwrap().trim_start_matches(comments), clean, "{variant}");
    }
}

#[test]
fn an_assumed_encoding_is_reported() {
    assert_eq!(codes(encoding_rs::GBK.encode(CLEAN).0)[0], ("assumed-encoding", 1));
    assert!(!codes(CLEAN).contains(&("assumed-encoding", 1)));
}

#[test]
fn damaged_utf8_is_refused_at_its_line_and_not_read_as_gbk() {
    let damaged = [CLEAN.as_bytes(), b"# caf\xe9s\n"].concat();
    let error = refusal(damaged);
    assert_eq!((error.line, error.message.as_str()), (17, "this is not UTF-8 text; save the file as UTF-8"));
}

#[test]
fn the_last_of_two_keys_wins_as_a_loss() {
    let repeated = CLEAN.replacen("      VpcName:", "      VpcName: first\n      VpcName:", 1);
    let mark =
        "# TODO(stackshift) overridden-key: this key replaces the one in line 8, whose value is lost\n";
    assert_eq!(convert(&repeated).text.unwrap().replacen(mark, "", 1), convert(CLEAN).text.unwrap());
    assert!(codes(&repeated).contains(&("overridden-key", 9)));
}

#[test]
fn a_name_may_be_a_number() {
    let template = "Resources:\n  1: {Type: ALIYUN::ECS::VPC}\nOutputs:\n  2: {Value: !Ref 1}\n";
    assert!(convert(template).text.unwrap().contains("value = alicloud_vpc.resource_1.id"));
}
