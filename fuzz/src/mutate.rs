//! Changes a template as a tree. Changed bytes seldom leave a template that gets past its frontend.

use fastrand::Rng;
use serde_yaml::Value;

/// `@` is replaced by a node of the template.
const SHAPES: &str = r#"[
  "@", "@", "@", "@", "@", "@", ["@"], ["@", "@"], {k: "@"}, [], {}, null, "", "*", "-1/-1", "0.0.0.0/0", "名", "${", "a\n b\n",
  true, 0, -1, 2, 1.5, 65536, 9223372036854775807, -9223372036854775808, 1.0e+300,
  {Ref: "@"}, {Ref: ALIYUN::NoValue}, {Ref: ALIYUN::Index}, {Ref: ALIYUN::Region}, {Fn::GetAtt: ["@", "@"]},
  {Fn::If: ["@", "@", "@"]}, {Fn::If: [{Fn::Equals: ["@", "@"]}, "@", {Ref: ALIYUN::NoValue}]},
  {Fn::Not: "@"}, {Fn::And: ["@", "@"]}, {Fn::Sub: "@"}, {Fn::Join: ["@", ["@", "@"]]}, {Fn::Split: [",", "@"]},
  {Fn::Select: [0, "@"]}, {Fn::Select: ["@", "@", "@"]}, {Fn::FindInMap: ["@", "@", "@"]}, {Fn::Length: "@"},
  {Fn::ListMerge: ["@", "@"]}, {Fn::MergeMap: ["@", "@"]}, {Fn::MergeMapToList: ["@", "@"]}, {Fn::Add: ["@", "@"]},
  {Fn::Cidr: ["@", "@", "@"]}, {Fn::Indent: ["@", "@"]}, {Fn::GetJsonValue: ["@", "@"]}, {Fn::Str: "@"},
  {Fn::Replace: [{a: "@"}, "@"]}, {Fn::Base64Encode: "@"}, {Fn::Jq: [First, ".[0]", "@"]}, {Fn::Max: ["@", "@"]},
  {get_input: "@"}, {get_reference: "@"}, {get_attribute: ["@", "@"]}, {concat: ["@", "@"]}, {split: [",", "@"]},
  {select: ["@", "@"]}, {cond_if: ["@", "@", "@"]}, {get_in_map: ["@", "@", "@"]}
]"#;
const KEYS: [&str; 8] =
    ["Count", "Condition", "DependsOn", "Default", "NoEcho", "count", "condition", "default"];

/// `None` if `file` is no YAML.
pub fn mutated(file: &[u8], seed: u32) -> Option<String> {
    let mut root: Value = serde_yaml::from_slice(file).ok()?;
    let rng = &mut Rng::with_seed(seed.into());
    let mut nodes = Vec::new();
    visit(&mut root, &mut |node| nodes.push(node.clone()));
    let keys: Vec<_> =
        nodes.iter().filter_map(Value::as_mapping).flat_map(|map| map.keys().cloned()).collect();
    let mut countdown = rng.usize(..nodes.len());
    nodes.extend(keys.iter().cloned());

    let mut new = rng.choice(serde_yaml::from_str::<Vec<Value>>(SHAPES).expect("the shapes are YAML"))?;
    visit(&mut new, &mut |node| {
        if node == "@" {
            node.clone_from(&nodes[rng.usize(..nodes.len())]);
        }
    });
    let key = rng.choice(keys).filter(|_| rng.bool()).or(rng.choice(KEYS).map(Value::from))?;
    visit(&mut root, &mut |node| {
        if countdown == 0 {
            match (node, rng.u8(..4)) {
                (Value::Mapping(members), 0) => members.retain(|_, _| rng.u8(..4) > 0),
                (Value::Mapping(members), 1 | 2) => _ = members.insert(key.clone(), new.clone()),
                (Value::Sequence(items), 0 | 1) => items.push(new.clone()),
                (node, _) => node.clone_from(&new),
            }
        }
        countdown = countdown.wrapping_sub(1);
    });
    serde_yaml::to_string(&root).ok()
}

/// Children first.
fn visit(node: &mut Value, edit: &mut impl FnMut(&mut Value)) {
    match node {
        Value::Sequence(items) => items.iter_mut().for_each(|item| visit(item, edit)),
        Value::Mapping(members) => members.values_mut().for_each(|member| visit(member, edit)),
        Value::Tagged(call) => visit(&mut call.value, edit),
        _ => {}
    }
    edit(node);
}
