use super::*;
use crate::source::{self, scalar::resolve};

fn yaml_of(value: impl Into<Tree>) -> String {
    yaml::render(&Tree::call("k", value), &[]).text
}

#[test]
fn text_that_either_version_would_retype_is_quoted() {
    let typed =
        ["yes", "No", "on", "y", "N", "~", "null", "", "22:22", "1e3", "0o17", "0x1F", "1_000", "=", "<<"];
    for text in
        typed.into_iter().chain([".inf", "-.inf", ".NaN", "2015-09-01", "2020-08-10 20:00:00Z", "096"])
    {
        assert_eq!(yaml_of(text), format!("k: '{text}'\n"));
    }
    for text in ["10.0.0.0/16", "5_bgp", "ALIYUN::ECS::VPC", "a#b", "None", "名称"] {
        assert_eq!(yaml_of(text), format!("k: {text}\n"));
    }
}

#[test]
fn text_that_would_read_as_a_slip_is_quoted() {
    for text in ["Label：x", "“x”", "a\u{a0}b"] {
        assert_eq!(yaml_of(vec![text, "名"]), format!("k:\n  - '{text}'\n  - 名\n"));
    }
}

#[test]
fn a_block_is_used_only_where_it_is_exact() {
    assert_eq!(yaml_of("a\n\n b\n"), "k: |\n  a\n\n   b\n");
    assert_eq!(yaml_of("a\nb"), "k: |-\n  a\n  b\n");
    assert_eq!(yaml_of("a\n\n"), "k: \"a\\n\\n\"\n");
    assert_eq!(yaml_of(" a\n"), "k: \" a\\n\"\n");
    assert_eq!(yaml_of("a\r\nb\u{85}"), "k: \"a\\r\\nb\\u0085\"\n");
}

#[test]
fn numbers_keep_a_spelling_that_every_reader_shares() {
    let numbers = ["5.70", "4.0", "0755", "22:22", "1_000"].map(resolve).to_vec();
    assert_eq!(yaml_of(numbers), "k: [5.70, 4.0, 493, 1342, 1000]\n");
    assert_eq!(
        yaml_of(Tree::map([(Value::from(1), "a".into()), ("2".into(), "b".into())])),
        "k:\n  1: a\n  '2': b\n"
    );
}

#[test]
fn losses_are_comments_in_yaml_alone() {
    let notes = Notes { todos: vec!["TODO(stackshift) lost".into()], ..Notes::default() };
    let render = |format| {
        let mut top = Members::default();
        top.declare("a", vec![1], crate::source::Span::ROOT, &notes);
        top.render(&notes, format).text
    };
    assert_eq!(render(Format::Yaml), "# TODO(stackshift) lost\n# TODO(stackshift) lost\na: [1]\n");
    assert_eq!(render(Format::Json), "{\n  \"a\": [\n    1\n  ]\n}\n");
}

#[test]
fn a_very_long_key_is_read_back() {
    let tree = Tree::map([("k".repeat(2000), Tree::call("a", 1))]);
    let read = source::load(yaml::render(&tree, &[]).text.as_bytes()).root.unwrap();
    assert_eq!(read.get(&"k".repeat(2000)).unwrap().to_value().to_string(), r#"{"a":1}"#);
}

#[test]
fn any_text_is_read_back() {
    let characters: Vec<_> = "-a0123456789 \n\t\r:#'\"\\.,[{|>%?e\u{85}\u{a0}\u{2028}中：“".chars().collect();
    let mut random = fastrand::Rng::with_seed(0);
    for _ in 0..1000 {
        let text: String =
            (0..random.usize(..=8)).map(|_| characters[random.usize(..characters.len())]).collect();
        let member = Value::from(vec![Value::from(text.as_str()), vec![text.as_str()].into()]);
        let value = Value::from_iter([(text.clone(), member), ("last".into(), text.into())]);
        let tree = Tree::from(value.clone());
        let (yaml, json) = (yaml::render(&tree, &[]).text, json::render(&tree).text);
        assert_eq!(&serde_yaml::from_str::<Value>(&yaml).unwrap(), &value);
        for written in [yaml, json] {
            assert_eq!(&source::load(written.as_bytes()).root.unwrap().to_value(), &value);
        }
    }
}
