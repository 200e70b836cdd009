//! Every fixture to each of the six targets, and those in `types/` to their own cloud's provider.
//! The Terraform in `services/` has snapshots for the other two providers.
//! A snapshot holds the result and its findings.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use stackshift::{Cloud, Options, Outcome, RootModule, Severity, Status, Target};
use walkdir::WalkDir;

const TARGETS: [(&str, Target, Option<Cloud>); 6] = [
    ("ros", Target::Ros, None),
    ("tosca", Target::Tosca, None),
    ("cos", Target::Cos, None),
    ("alicloud", Target::Terraform, Some(Cloud::Alibaba)),
    ("huaweicloud", Target::Terraform, Some(Cloud::Huawei)),
    ("baiducloud", Target::Terraform, Some(Cloud::Baidu)),
];

/// A template, or the folder of a Terraform module with its files.
enum Fixture {
    Template(Vec<u8>),
    Module(BTreeMap<String, Vec<u8>>),
}

impl Fixture {
    fn at(path: &Path) -> Self {
        if path.is_file() {
            return Self::Template(fs::read(path).unwrap());
        }
        let files = WalkDir::new(path)
            .into_iter()
            .map(|entry| entry.unwrap().into_path())
            .filter(|file| file.is_file());
        let name = |file: &Path| file.strip_prefix(path).unwrap().to_string_lossy().replace('\\', "/");
        Self::Module(files.map(|file| (name(&file), fs::read(file).unwrap())).collect())
    }

    fn convert(&self, target: Target, cloud: Option<Cloud>) -> Outcome {
        let mut options = Options::default();
        options.cloud = cloud;
        match self {
            Self::Template(template) => stackshift::convert(template, target, &options),
            Self::Module(files) => RootModule::new(files).convert(target, &options),
        }
    }
}

fn fixtures(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(folder);
    let is_module = |path: &Path| ["main.tf", "main.tf.json"].iter().any(|name| path.join(name).exists());
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.is_file() || is_module(path)).collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

fn described(outcome: &Outcome) -> String {
    let mut text = format!("{}\n---- {}\n", outcome.text.as_deref().unwrap(), outcome.report.status);
    for resource in &outcome.report.resources {
        writeln!(text, "{} ({}): {}", resource.name, resource.status, resource.targets.join(", ")).unwrap();
    }
    text += "----\n";
    for finding in &outcome.report.findings {
        writeln!(text, "{}[{}] {}: {}", finding.severity, finding.code, finding.path, finding.message)
            .unwrap();
    }
    text
}

fn assert_snapshot(folder: &str, name: &str, outcome: &Outcome) {
    assert_ne!(outcome.report.status, Status::Failed, "{name}: {:#?}", outcome.report.findings);
    let folder = format!("../fixtures/{folder}/snapshots");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, described(outcome));
    });
}

fn every_route_from(dialect: &str) {
    for path in fixtures(dialect) {
        let fixture = Fixture::at(&path);
        for (name, target, cloud) in TARGETS {
            let route = format!("{}.{name}", path.file_stem().unwrap().display());
            let outcome = fixture.convert(target, cloud);
            assert_snapshot(dialect, &route, &outcome);
            assert_eq!(outcome.text, fixture.convert(target, cloud).text, "{route} is not repeatable");
            if target != Target::Terraform {
                reads_back(&route, &outcome, target);
            }
        }
    }
}

fn to_own_provider(folder: &str) {
    for path in fixtures(folder) {
        let outcome = stackshift::convert(&fs::read(&path).unwrap(), Target::Terraform, &Options::default());
        assert_snapshot(folder, &path.file_stem().unwrap().to_string_lossy(), &outcome);
    }
}

fn reads_back(route: &str, outcome: &Outcome, target: Target) {
    let report = stackshift::check(outcome.text.as_deref().unwrap().as_bytes(), &Options::default());
    assert_eq!(report.from, target.dialect(), "{route}");
    assert!(report.worst() < Some(Severity::Loss), "{route}: {:#?}", report.findings);
    if outcome.report.from != target.dialect() {
        let is_of_vocabulary = |code: &str| code.starts_with("unknown-") || code == "missing-property";
        assert!(
            !report.findings.iter().any(|finding| is_of_vocabulary(finding.code)),
            "{route}: {:#?}",
            report.findings
        );
    }
}

#[test]
fn from_ros() {
    every_route_from("ros");
}

#[test]
fn from_tosca() {
    every_route_from("tosca");
}

#[test]
fn from_cos() {
    every_route_from("cos");
}

#[test]
fn tosca_types() {
    to_own_provider("tosca/types");
}

#[test]
fn cos_types() {
    to_own_provider("cos/types");
}

#[test]
fn from_terraform() {
    every_route_from("terraform");
}

#[test]
fn terraform_services() {
    for path in fixtures("terraform/services") {
        let (fixture, stem) = (Fixture::at(&path), path.file_name().unwrap().to_string_lossy());
        for (name, target, cloud) in TARGETS {
            let (route, outcome) = (format!("{stem}.{name}"), fixture.convert(target, cloud));
            match cloud {
                None => reads_back(&route, &outcome, target),
                Some(_) if stem.starts_with(name.trim_end_matches("cloud")) => {
                    assert_eq!(outcome.report.status, Status::Exact, "{route}")
                }
                Some(_) => assert_snapshot("terraform/services", &route, &outcome),
            }
        }
    }
}
