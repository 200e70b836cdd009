//! Runs the commands that the manual and `--help` show, and checks the manual's links.
//!
//! The code blocks of a page run in order, in a folder that starts with `fixtures/` and the files that
//! the manual assumes. A block marked `file=NAME` is written to that file. A block marked `output` must
//! appear in what the previous commands printed. The page of findings is run by the tests of `explain`.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const EXAMPLE_FILES: [(&str, &str); 5] = [
    ("web.yml", "fixtures/ros/web-servers.yml"),
    ("templates/web.yml", "fixtures/ros/web-servers.yml"),
    ("templates/ipam.yml", "fixtures/ros/holes.yml"),
    ("stack.yml", "tests/cli/import/shop.yml"),
    ("resources.json", "tests/cli/import/shop.json"),
];
/// Stubs out other programs, and accepts the exit statuses 3 and 4 from stackshift.
const PRELUDE: &str = r#"set -e
export HOME=$PWD
cargo() { :; }
terraform() { :; }
aliyun() { :; }
stackshift() { command stackshift "$@" || [ $? -ge 3 ] || { echo "FAILED: $*" >&2; return 1; }; }
"#;

fn example_folder() -> Folder {
    let folder = Folder::with("");
    folder.copy("fixtures", "fixtures");
    folder.copy("fixtures/project", "estate");
    for (name, source) in EXAMPLE_FILES {
        folder.write(name, &fs::read_to_string(Path::new(ROOT).join(source)).unwrap());
    }
    folder.write("values.json", "{}");
    folder.write("plan.json", r#"{"format_version": "1.2", "planned_values": {}}"#);
    folder
}

/// Returns all that `script` prints.
fn run(folder: &Folder, script: &str) -> String {
    let run = folder.shell(&format!("{PRELUDE}{script}"));
    assert!(run.status == 0 && !run.stderr.contains("FAILED: "), "{script}\n{}", run.stderr);
    run.stdout + &run.stderr
}

/// The words after each opening fence, and the text within.
fn blocks(page: &str) -> impl Iterator<Item = (&str, String)> {
    let mut lines = page.lines();
    std::iter::from_fn(move || {
        let marks = lines.find_map(|line| line.strip_prefix("```"))?;
        Some((
            marks,
            lines.by_ref().take_while(|line| *line != "```").flat_map(|line| [line, "\n"]).collect(),
        ))
    })
}

/// Returns the number of blocks that it ran.
fn run_page(page: &Path) -> usize {
    let (folder, mut printed, mut scripts) = (example_folder(), String::new(), 0);
    for (marks, text) in blocks(&fs::read_to_string(page).unwrap()) {
        if let Some((_, name)) = marks.split_once(" file=") {
            folder.write(name, &text);
        } else if marks.ends_with(" output") {
            assert!(printed.contains(&text), "{}: no\n{text}\nin\n{printed}", page.display());
        } else if marks == "sh" && (text.contains("stackshift ") || text.starts_with("cp ")) {
            printed = run(&folder, &text);
            scripts += 1;
        }
    }
    scripts
}

/// Every page under `docs/`.
fn pages() -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(Path::new(ROOT).join("docs")).into_iter().map(Result::unwrap);
    entries.map(walkdir::DirEntry::into_path).filter(|path| path.extension().is_some_and(|kind| kind == "md"))
}

#[test]
fn the_commands_of_the_manual_work() {
    let scripts: usize =
        pages().filter(|page| !page.ends_with("findings.md")).map(|page| run_page(&page)).sum();
    assert!(scripts >= 10, "{scripts}");
}

#[test]
fn the_readme_works_and_its_translation_shows_the_same() {
    let pages = ["README.md", "README.zh-CN.md"].map(|name| Path::new(ROOT).join(name));
    assert!(run_page(&pages[0]) > 0);
    let [english, chinese] = pages.map(|page| fs::read_to_string(page).unwrap());
    let shown = |page: &str| {
        let text: String = blocks(page).map(|(_, text)| text).collect();
        text.lines().map(|line| line.split(" # ").next().unwrap().trim_end().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(shown(&english), shown(&chinese));
    let percentages = |page: &str| {
        let figure =
            |before: &str| before.rsplit(|c: char| !c.is_ascii_digit() && c != '.').next().map(str::to_owned);
        page.split('%').filter_map(figure).filter(|figure| figure.parse::<f64>().is_ok()).collect::<Vec<_>>()
    };
    assert_eq!(percentages(&english), percentages(&chinese));
}

#[test]
fn each_readme_lists_each_page_once() {
    for readme in [include_str!("../../README.md"), include_str!("../../README.zh-CN.md")] {
        for page in pages() {
            let cell = format!("]({}) |", page.strip_prefix(ROOT).unwrap().display());
            assert_eq!(readme.matches(&cell).count(), 1, "{cell}");
        }
    }
}

/// The anchors that GitHub gives to the headings of `page`.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let text = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        text.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    headings.map(anchor).collect()
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let top = ["README.md", "README.zh-CN.md", "CHANGELOG.md"].map(|name| Path::new(ROOT).join(name));
    for page in pages().chain(top) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = |text: String| anchors(&text).iter().any(|own| own == anchor);
            let is_found =
                target.is_file() && (anchor.is_empty() || fs::read_to_string(target).is_ok_and(has_anchor));
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}

/// Each command with its `--help`, the whole program's first.
fn helps() -> Vec<(String, String)> {
    let folder = Folder::with("");
    let overview = folder.run("--help").stdout;
    let listed =
        overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands = names.filter(|name| !["", "help"].contains(name));
    let helps = commands.map(|name| (name.to_owned(), folder.run(&format!("{name} --help")).stdout));
    [(String::new(), overview.clone())].into_iter().chain(helps).collect()
}

#[test]
fn the_help_of_each_command_has_examples_that_work() {
    for (_, help) in helps() {
        let (_, examples) = help.split_once("Examples:\n").unwrap_or_else(|| panic!("none in {help}"));
        run(&example_folder(), examples.split("\n\n").next().unwrap());
    }
}

#[test]
fn the_reference_the_man_page_and_the_completions_have_every_option() {
    let folder = Folder::with("");
    let mut texts = vec![
        include_str!("../../docs/reference/command-line.md").to_owned(),
        folder.run("man").stdout.replace('\\', ""),
    ];
    assert!(texts[1].contains(".TH stackshift 1"));
    texts.extend(
        ["bash", "zsh", "fish"]
            .map(|shell| folder.run(&format!("completions {shell}")).stdout.replace(" -l ", " --")),
    );
    for (command, help) in helps() {
        let options = help.lines().filter(|line| line.trim_start().starts_with('-')).filter_map(|line| {
            line.split(' ')
                .find(|word| word.starts_with("--"))?
                .split(|c: char| c != '-' && !c.is_alphabetic())
                .next()
        });
        for word in options.chain([command.as_str()]) {
            assert_eq!(texts.iter().position(|text| !text.contains(word)), None, "{word}");
        }
    }
}
