//! Files that exceed each limit. The benchmark uses them too.

use std::fmt::Write;

pub const HEAD: &str = "ROSTemplateFormatVersion: '2015-09-01'\n";

/// `line` is given its own number and that of the line before.
pub fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (1..=count).fold(String::new(), |mut text, own| {
        _ = writeln!(text, "  {}", line(own, own - 1));
        text
    })
}

/// Each with the words that its refusal must hold.
pub fn files() -> Vec<(&'static str, String)> {
    let mut files = vec![("larger than 16 MiB", "#".repeat(stackshift::MAX_FILE_SIZE + 1))];
    let mut add = |cause, texts: &[String]| files.extend(texts.iter().map(|text| (cause, text.clone())));

    let many = 300_001;
    add(
        "more than 300000 values",
        &[
            format!("{{\"a\": [{}]}}", "0,".repeat(many)),
            format!("a:\n{}", "- 0\n".repeat(many)),
            format!("a:\n{}", "- k: v\n".repeat(many)),
            format!("a:\n{}", lines(many, |own, _| format!("k{own}: v"))),
        ],
    );
    for depth in [102, 100_000] {
        let brackets = [("[", "]"), ("{\"a\":", "}"), ("{a: ", "}"), ("- ", ""), ("!Join [", "]")];
        add(
            "nested more than 100 deep",
            &brackets
                .map(|(opening, closing)| format!("{}0{}", opening.repeat(depth), closing.repeat(depth))),
        );
    }

    let doubling = lines(40, |own, earlier| format!("a{own}: &a{own} [*a{earlier}, *a{earlier}]"));
    let merging =
        lines(40, |own, earlier| format!("a{own}: &a{own} {{<<: *a{earlier}, k{own}: *a{earlier}}}"));
    add(
        "aliases expand",
        &[
            format!("x:\n  a0: &a0 [0]\n{doubling}"),
            format!("x:\n  a0: &a0 {{k: 0}}\n{merging}"),
            format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a,".repeat(99)),
        ],
    );

    add("copies", &[format!("{HEAD}Resources:\n  Net: {{Type: 'ALIYUN::ECS::VPC', Count: 1000000000}}")]);

    let locals = lines(50_000, |own, earlier| format!("L{own}: {{Value: !Ref L{earlier}}}"));
    let conditions = lines(50_000, |own, earlier| format!("C{own}: !Not C{earlier}"));
    add(
        "levels",
        &[
            format!("{HEAD}Locals:\n  L0: {{Value: 0}}\n{locals}"),
            format!("{HEAD}Conditions:\n  C0: true\n{conditions}"),
        ],
    );

    let nested = |start: &str, end: &str| format!("{}x{}", start.repeat(30), end.repeat(30));
    let square = format!("!Sub ['{}', {{a: !Sub '{}'}}]", "${a}".repeat(950), "${ALIYUN::Region}".repeat(90));
    let aos = "tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates: {}\n";
    add(
        "calls up to this one expand",
        &[
            format!(
                "{HEAD}Outputs: {{Big: {{Value: !Sub ['{}', {{a: {}}}]}}}}",
                "${a}".repeat(9999),
                "x".repeat(1 << 20)
            ),
            format!("{HEAD}Outputs:\n{}", lines(40, |own, _| format!("O{own}: {{Value: {square}}}"))),
        ],
    );

    let long = "x".repeat(100_000);
    let items = "0,".repeat(20_000);
    let twice = |call: &str| {
        let locals = lines(60, |own, earlier| {
            format!("L{own}: {{Value: {}}}", call.replace('@', &earlier.to_string()))
        });
        format!("{HEAD}Locals:\n  L0: {{Value: x}}\n{locals}Outputs:\n  Big: {{Value: !Ref L60}}")
    };
    add(
        "too large",
        &[
            format!("{HEAD}Outputs:\n  Big:\n    Value: !Replace [{{x: {long}}}, {long}]"),
            format!("{HEAD}Outputs:\n  Big:\n    Value: !Join [{long}, !Split ['', {long}]]"),
            format!("{HEAD}Outputs: {{Big: {{Value: !EachMemberIn [[{items}], [{items}]]}}}}"),
            format!("{HEAD}Outputs: {{Big: {{Value: {}}}}}", nested("!Sub ['${a}${a}', {a: ", "}]")),
            format!("{aos}outputs: {{big: {{value: {}}}}}", nested("{replace: ['${a}${a}', {a: ", "}]}")),
            twice("!Join ['', [!Ref L@, !Ref L@]]"),
            twice("[!Ref L@, !Ref L@]"),
        ],
    );
    files
}
