use super::{Project, code};

fn assert_too_large(project: Project) {
    assert_eq!(project.refusal().code, "limit-exceeded");
}

#[test]
fn a_module_that_calls_itself_is_refused() {
    assert_too_large(code("module \"a\" { source = \"./\" }\nmodule \"b\" { source = \"./\" }"));
}

#[test]
fn too_many_instances_of_a_module_are_refused() {
    assert_too_large(code("module \"a\" {\n source = \"./a\"\n count = 100000\n}").with("a/main.tf", ""));
}

#[test]
fn deep_nesting_is_refused_in_each_form() {
    for (open, close) in [
        ("[", "]"),
        ("(", ")"),
        ("{ a = ", "}"),
        ("\"${", "}\""),
        ("upper(", ")"),
        ("!", ""),
        ("true ? 1 : ", ""),
        ("1 + ", ""),
    ] {
        let value = open.repeat(20_000) + "1" + &close.repeat(20_000);
        assert_too_large(code(&format!("locals {{ a = {value} }}")));
    }
    assert_too_large(code(&("a {\n".repeat(20_000) + &"}\n".repeat(20_000))));
    assert_too_large(code("").with(
        "a.tf.json",
        &format!("{{\"locals\": {{\"a\": {}{}}}}}", "[".repeat(20_000), "]".repeat(20_000)),
    ));
}

#[test]
fn a_long_chain_of_names_is_refused() {
    let chain: String = (0..5_000).map(|at| format!("a{at} = local.a{}\n", at + 1)).collect();
    assert_too_large(code(&format!("locals {{\n{chain}a5000 = 1\n}}")));
}

#[test]
fn loops_that_multiply_are_refused() {
    let value =
        (0..12).fold("1".to_owned(), |body, _| format!("[for n in [1, 2, 3, 4, 5, 6, 7, 8] : {body}]"));
    assert_too_large(code(&format!("output \"a\" {{ value = {value} }}")));
}
