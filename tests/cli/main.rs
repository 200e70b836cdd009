//! The contract of the command line, through the real binary.

mod addresses;
mod again;
mod baseline;
mod batch;
mod catalog;
mod explain;
mod html;
mod import;
mod inputs;
#[cfg(unix)]
mod manual;
mod merging;
mod migration;
mod moved;
mod names;
mod parameters;
mod plan;
mod project;
mod reading;
mod released;
mod reports;
mod review;
mod rfs;
mod secrets;
mod single;
#[cfg(unix)]
mod terminal;
mod terraform;
mod writing;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

const BINARY: &str = env!("CARGO_BIN_EXE_stackshift");
const NETWORK: &str = "\
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Block: {Type: String, Default: 10.0.0.0/16, AllowedPattern: '[0-9./]+'}
  Key: {Type: String, NoEcho: true, Default: first-secret, Lable: x}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: !Ref Block
";

struct Folder(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    /// A folder with `template` in it as `in.yml`.
    fn with(template: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("in.yml", template);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Copies a folder of the repository to `name`.
    fn copy(&self, source: &str, name: &str) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
        for file in WalkDir::new(&source).into_iter().map(Result::unwrap).filter(|file| file.path().is_file())
        {
            let path = Path::new(name).join(file.path().strip_prefix(&source).unwrap());
            self.write(path.to_str().unwrap(), &fs::read_to_string(file.path()).unwrap());
        }
    }

    fn append(&self, name: &str, text: &str) {
        self.write(name, &(self.read(name) + text));
    }

    #[track_caller]
    fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "no `{old}` in {}", self.read(name));
        self.write(name, &self.read(name).replace(old, new));
    }

    /// Every file within `name` but the records, in order.
    fn files(&self, name: &str) -> Vec<String> {
        let entries = WalkDir::new(self.path(name)).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        let files = files.filter(|file| !file.file_name().to_string_lossy().starts_with(".stackshift-"));
        let name_of = |file: &Path| file.strip_prefix(self.path(name)).unwrap().display().to_string();
        files.map(|file| name_of(file.path()).replace('\\', "/")).collect()
    }

    /// Every file within `name`, with its text.
    fn contents(&self, name: &str) -> Vec<(String, String)> {
        let with_text =
            |file: String| (file.clone(), fs::read_to_string(self.path(name).join(file)).unwrap());
        self.files(name).into_iter().map(with_text).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn report(&self) -> Value {
        serde_json::from_str(&self.read("r.json")).unwrap()
    }

    /// One key of each entry of the report.
    fn column(&self, key: &str) -> Value {
        self.report()["files"].as_array().unwrap().iter().map(|file| file[key].clone()).collect()
    }

    /// Runs stackshift with the words of `line`, and `in.yml` as its standard input.
    fn run(&self, line: &str) -> Run {
        self.run_words(&line.split(' ').collect::<Vec<_>>())
    }

    fn run_words(&self, words: &[&str]) -> Run {
        self.finish(Command::new(BINARY).args(words), &self.read("in.yml"))
    }

    /// Runs a script of the shell, with stackshift on its path.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Run {
        let folder = Path::new(BINARY).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        self.finish(Command::new("sh").args(["-c", script]).env("PATH", path), "")
    }

    fn finish(&self, command: &mut Command, input: &str) -> Run {
        command.current_dir(&self.0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let done = thread::scope(|scope| {
            // Most commands exit without reading it, which fails the write.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: done.status.code().unwrap(), stdout, stderr }
    }
}

/// A Terraform-type template with these files beside `main.tf`.
fn workspace(files: &[&str]) -> String {
    let files: String = files.iter().map(|name| format!(", {name}: '# {name}'")).collect();
    format!(
        "ROSTemplateFormatVersion: '2015-09-01'\nTransform: Aliyun::Terraform-v1.5\nWorkspace: {{main.tf: ''{files}}}"
    )
}

/// Without the parameter that nothing reads, which is a note in Terraform.
fn exact() -> String {
    clean().replace("  Key: {Type: String, NoEcho: true, Default: first-secret}", "")
}

fn clean() -> String {
    NETWORK.replace(", Lable: x", "")
}
