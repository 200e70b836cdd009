use super::*;

fn json_of(text: &str) -> String {
    load(text.as_bytes()).root.unwrap().to_value().to_string()
}

fn error_of(text: &str) -> (usize, usize, String) {
    let document = load(text.as_bytes());
    let error = document.root.unwrap_err();
    let excerpt = document.map.excerpt(error.span);
    (excerpt.line, excerpt.column, error.message)
}

#[test]
fn plain_scalars_resolve_as_in_yaml_1_1() {
    assert_eq!(json_of("[yes, Off, y, ~, None, '1']"), r#"[true,false,"y",null,"None","1"]"#);
    assert_eq!(json_of("[010, 096, 0x1F, 0b11, 1_000, 0o17, -5, 0]"), r#"[8,"096",31,3,1000,"0o17",-5,0]"#);
    assert_eq!(json_of("[22:22, 1:30, 80:80, 02:00, 22/22]"), r#"[1342,90,"80:80","02:00","22/22"]"#);
    assert_eq!(
        json_of("[1.0, 1e3, 1.0e+3, 1.0e3, .5, 1.2.3, .]"),
        r#"[1.0,"1e3",1000.0,"1.0e3",0.5,"1.2.3","."]"#
    );
    assert_eq!(json_of("[2015-09-01, 5_bgp, !!str 5]"), r#"["2015-09-01","5_bgp","5"]"#);
}

#[test]
fn a_number_keeps_its_spelling() {
    for text in ["v: 5.70", r#"{"v": 5.70}"#] {
        assert_eq!(load(text.as_bytes()).root.unwrap().get("v").unwrap().to_text().unwrap(), "5.70");
    }
}

#[test]
fn short_tags_become_calls() {
    assert_eq!(json_of("!Join [a, [!Ref b]]"), r#"{"Fn::Join":["a",[{"Ref":"b"}]]}"#);
    assert_eq!(json_of("!GetAtt a.b.c"), r#"{"Fn::GetAtt":["a.b","c"]}"#);
    assert_eq!(json_of("!GetAtt s.Outputs.x"), r#"{"Fn::GetAtt":["s","Outputs.x"]}"#);
}

#[test]
fn an_alias_has_its_own_pointer() {
    let document = load(b"a: &base {x: 1, y: 2}\nb/c:\n  <<: *base\n  y: 3\n");
    let root = document.root.unwrap();
    assert_eq!(root.to_value().to_string(), r#"{"a":{"x":1,"y":2},"b/c":{"y":3,"x":1}}"#);
    assert_eq!(document.map.pointer(root.get("b/c").unwrap().get("x").unwrap().span), "/b~1c/x");
    assert!(document.repeated_keys.is_empty());
}

#[test]
fn json_may_have_comments_and_trailing_commas() {
    assert_eq!(json_of("// head\n{\"a\": [1,], /* b */ \"b\": \"\\u4e2d\",}"), r#"{"a":[1],"b":"中"}"#);
    assert_eq!(json_of("{a: [yes]}"), r#"{"a":[true]}"#);
}

#[test]
fn the_last_of_two_keys_wins() {
    let document = load(b"a: 1\na: 2\n");
    assert_eq!(document.root.unwrap().to_value().to_string(), r#"{"a":2}"#);
    assert_eq!(document.map.excerpt(document.repeated_keys[0]).line, 2);
}

#[test]
fn columns_count_characters() {
    let document = load("\u{feff}名称: {键: 1}\r\n".as_bytes());
    let excerpt = document.map.excerpt(document.root.unwrap().get("名称").unwrap().get("键").unwrap().span);
    assert_eq!((excerpt.line, excerpt.column, &excerpt.text[excerpt.marked]), (1, 6, "键: 1"));
}

#[test]
fn faults_are_located() {
    assert_eq!(error_of("a: 1\n b: 2\n").0, 2);
    assert_eq!(error_of("{\"a\": 1\n \"b\": 2}").2, "invalid JSON: expected comma");
    assert_eq!(error_of("# nothing\n").2, "the file is empty");
    assert_eq!(error_of("a: 1\n---\nb: 2\n").0, 3);
    assert_eq!(error_of("a: &x [*x]").2, "this alias contains itself");
    assert!(error_of(&format!("{}{}", "[".repeat(150), "]".repeat(150))).2.contains("nested more than"));
}
