//! Terraform as a source, through the public API. `tests/terraform/hcl` compares expressions with real Terraform.

mod files;
mod language;
mod limits;
mod modules;
mod readers;
mod withheld;

use std::collections::BTreeMap;

use serde_json::Value;
use stackshift::{Cloud, Finding, Options, Outcome, Report, RootModule, Severity, Target};

const VPC: &str = "resource \"alicloud_vpc\" \"main\" {\n  cidr_block = \"10.0.0.0/16\"\n}\n";

struct Project(BTreeMap<String, String>);

fn code(text: &str) -> Project {
    Project(BTreeMap::new()).with("main.tf", text)
}

fn options(cloud: Cloud) -> Options {
    let mut options = Options::default();
    options.cloud = Some(cloud);
    options
}

impl Project {
    fn with(mut self, path: &str, text: &str) -> Self {
        self.0.insert(path.into(), text.into());
        self
    }

    fn root(&self) -> RootModule<'_> {
        RootModule::new(&self.0)
    }

    #[track_caller]
    fn evaluated(&self, given: &[(&str, &str)]) -> Value {
        let mut options = Options::default();
        given.iter().for_each(|(name, value)| options.set_parameter(name, value));
        serde_json::from_str(&text(&self.root().evaluate(&options))).unwrap()
    }

    #[track_caller]
    fn outputs(&self) -> Value {
        self.evaluated(&[])["outputs"].take()
    }

    fn to(&self, cloud: Cloud) -> Outcome {
        self.root().convert(Target::Terraform, &options(cloud))
    }

    /// What the result for `cloud` deploys with its defaults, by address, and its report.
    #[track_caller]
    fn deployed_on(&self, cloud: Cloud) -> (Value, Report) {
        let outcome = self.to(cloud);
        (code(&text(&outcome)).evaluated(&[])["resources"].take(), outcome.report)
    }

    /// The first error.
    #[track_caller]
    fn refusal(&self) -> Finding {
        let outcome = self.to(Cloud::Huawei);
        assert_eq!(outcome.text, None);
        outcome.report.findings.into_iter().find(|found| found.severity == Severity::Error).unwrap()
    }
}

#[track_caller]
fn text(outcome: &Outcome) -> String {
    outcome.text.clone().unwrap_or_else(|| panic!("{:#?}", outcome.report.findings))
}

fn losses(report: &Report) -> Vec<&str> {
    report
        .findings
        .iter()
        .filter(|found| found.severity == Severity::Loss)
        .map(|found| found.message.as_str())
        .collect()
}

#[track_caller]
fn assert_loses(report: &Report, part: &str) {
    assert!(losses(report).iter().any(|message| message.contains(part)), "{:#?}", losses(report));
}
