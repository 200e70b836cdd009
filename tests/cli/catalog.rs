use super::Folder;

fn example(language: &str) -> &'static str {
    let page = include_str!("../../docs/internals/adding-a-rule.md");
    let (_, block) = page.split_once(&format!("```{language}")).unwrap();
    block.split_once('\n').unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_example_of_the_manual_works_as_printed() {
    let (folder, file) = (Folder::with(""), "my-catalog/rules/cos/bos.yaml");
    folder.write("site.json", example("json"));
    let without = folder.run("convert site.json --to terraform");
    assert_eq!(without.status, 3);
    assert!(without.stderr.contains("DIR/rules/cos/ and pass `--catalog DIR`"), "{}", without.stderr);

    let command = example("sh").trim().strip_prefix("stackshift ").unwrap();
    folder.write(file, example("yaml"));
    let with = folder.run(command);
    assert_eq!(with.status, 0, "{}", with.stderr);
    assert!(with.stdout.contains(example("hcl")), "{}", with.stdout);
    assert_eq!(folder.run("check site.json --catalog my-catalog --fail-on warning").status, 0);

    folder.write(file, &example("yaml").replace("bucketName: bucket", "bucketName: buckt"));
    let misspelt = folder.run(command);
    assert_eq!((misspelt.status, misspelt.stdout.as_str()), (1, ""));
    let printed = misspelt.stderr.replace('\\', "/");
    assert!(example("text").lines().all(|fault| printed.contains(fault)), "{printed}");
}

#[test]
fn a_catalog_without_rules_is_an_error() {
    let folder = Folder::with(super::NETWORK);
    folder.write("empty/notes.txt", "");
    for (catalog, message) in [("empty", "holds no .yaml file"), ("missing", "cannot read the catalog")] {
        let run = folder.run(&format!("convert in.yml --to terraform --catalog {catalog}"));
        assert_eq!(run.status, 1);
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}
