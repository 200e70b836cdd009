//! The speed and memory figures that `docs/internals/testing.md` describes: `cargo bench -- CORPUS [MEASURE...]`.
//!
//! Each ratio compares the best times of two tasks that run alternately. Peak memory comes from GNU `time`.

#[path = "../../tests/input/oversized.rs"]
mod oversized;
mod stacks;
mod terraform;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use stackshift::{Options, Status, Target};
use walkdir::WalkDir;

const BINARY: &str = env!("CARGO_BIN_EXE_stackshift");
const ROUTES: [(&str, &str); 4] = [
    ("none", "--to ros"),
    ("direct", "--to terraform"),
    ("model, to Terraform", "--to terraform --cloud huawei"),
    ("model, to a dialect", "--to tosca"),
];

type Measure<'a> = &'a dyn Fn(&mut Table);

#[derive(Default)]
struct Table {
    misses: usize,
}

impl Table {
    fn row(&mut self, measure: &str, figure: &str, holds: bool) {
        println!("| {measure} | {figure} | {} |", if holds { "holds" } else { "MISSED" });
        self.misses += usize::from(!holds);
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let Some((corpus, chosen)) = arguments.split_first() else {
        eprintln!(
            "usage: cargo bench -- FOLDER_OF_ROS_TEMPLATES [parsing] [terraform] [start] [batch] [project] [growth] [width] [refusals]"
        );
        return ExitCode::SUCCESS;
    };
    let scratch = tempfile::tempdir().unwrap();
    let (corpus, scratch, mut table) = (Path::new(corpus), scratch.path(), Table::default());
    let measures: [(_, Measure<'_>); _] = [
        ("parsing", &|table| against_parsing(corpus, table)),
        ("terraform", &terraform::against_parsing),
        ("start", &|table| start_up(scratch, table)),
        ("batch", &|table| batch(corpus, scratch, table)),
        ("project", &|table| project(scratch, table)),
        ("growth", &|table| growth(scratch, table)),
        ("width", &|table| width(scratch, table)),
        ("refusals", &|table| refusals(scratch, table)),
    ];
    for (name, measure) in measures {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            measure(&mut table);
        }
    }
    ExitCode::from(u8::from(table.misses > 0))
}

fn fastest<const N: usize>(turns: usize, works: [&dyn Fn(); N]) -> [Duration; N] {
    let mut fastest = [Duration::MAX; N];
    for _ in 0..turns {
        for (work, fastest) in works.iter().zip(&mut fastest) {
            let start = Instant::now();
            work();
            *fastest = start.elapsed().min(*fastest);
        }
    }
    fastest
}

fn run(command: &mut Command) -> String {
    let done = command.stdout(Stdio::null()).output().unwrap();
    // Some published templates are broken, which gives 1.
    assert!(matches!(done.status.code(), Some(0 | 1 | 3)), "{command:?}: {}", done.status);
    String::from_utf8_lossy(&done.stderr).into_owned()
}

fn conversion<'c>(command: &'c mut Command, input: &Path, flags: &str) -> &'c mut Command {
    command.args(["convert", "--quiet"]).arg(input).args(flags.split(' '))
}

fn convert(input: &Path, flags: &str) {
    run(conversion(&mut Command::new(BINARY), input, flags));
}

fn peak_megabytes(input: &Path, flags: &str) -> f64 {
    let report = run(conversion(Command::new("time").args(["--format=%M", BINARY]), input, flags));
    report.lines().last().and_then(|kibibytes| kibibytes.parse::<f64>().ok()).unwrap() * 1024.0 / 1e6
}

fn against_parsing(corpus: &Path, table: &mut Table) {
    let paths = WalkDir::new(corpus).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let is_yaml = |path: &Path| path.extension().is_some_and(|ending| ending == "yml" || ending == "yaml");
    let files: Vec<_> = paths.filter(|path| is_yaml(path)).map(|path| fs::read(path).unwrap()).collect();
    let parse =
        || files.iter().for_each(|file| drop(black_box(serde_yaml::from_slice::<serde_yaml::Value>(file))));
    let convert = || {
        files.iter().for_each(|file| {
            drop(black_box(stackshift::convert(file, Target::Terraform, &Options::default())))
        })
    };
    let [parsing, converting] = fastest(7, [&parse, &convert]);
    let ratio = converting.div_duration_f64(parsing);
    let figure = format!("{converting:.2?} against {parsing:.2?}: {ratio:.2}x");
    table.row(&format!("{} templates in memory, against `serde_yaml`", files.len()), &figure, ratio <= 3.0);
}

fn start_up(scratch: &Path, table: &mut Table) {
    let input = scratch.join("seven.yml");
    fs::write(&input, stacks::linked(5) + "  Spare: {Type: 'ALIYUN::VPC::EIP'}\n").unwrap();
    let version = || drop(run(Command::new(BINARY).arg("--version")));
    let [baseline, converting] = fastest(200, [&version, &|| convert(&input, "--to terraform")]);
    let ratio = converting.div_duration_f64(baseline);
    let figure = format!("{converting:.1?} against {baseline:.1?}: {ratio:.2}x");
    table.row(
        "A process on 7 resources, against `--version`",
        &figure,
        ratio <= 3.0 && converting.as_millis() <= 10,
    );
    let peak = peak_megabytes(&input, "--to terraform");
    table.row("Its peak memory", &format!("{peak:.0} MB"), peak <= 20.0);
}

fn batch(corpus: &Path, scratch: &Path, table: &mut Table) {
    // A new folder each time, as replacing files waits for the disk, which a second core cannot share.
    let flags = |jobs: u8| {
        let out = tempfile::tempdir_in(scratch).unwrap().keep();
        format!("--to terraform --jobs {jobs} -o {}", out.display())
    };
    let [one, two] = fastest(5, [&|| convert(corpus, &flags(1)), &|| convert(corpus, &flags(2))]);
    let ratio = one.div_duration_f64(two);
    table.row(
        "The batch on two cores, against one",
        &format!("{two:.2?} against {one:.2?}: {ratio:.2}x faster"),
        ratio >= 1.6,
    );
    let peak = peak_megabytes(corpus, &flags(2));
    table.row("Its peak memory", &format!("{peak:.0} MB"), peak <= 100.0);
}

/// 60 stacks of 30 resources in three environments. Each has its own values, and reads the stack before it.
fn project(scratch: &Path, table: &mut Table) {
    let (folder, mut file) = (scratch.join("estate"), String::from("version: 1\nstacks:\n"));
    fs::create_dir_all(folder.join("templates")).unwrap();
    fs::write(folder.join("values.yml"), "Size: ecs.g6.xlarge").unwrap();
    for number in 0..60_u8 {
        let id = number
            .checked_sub(1)
            .map_or("!Ref Net".into(), |earlier| format!("!GetStackOutput [s{earlier}, Id]"));
        let template = format!("{}Outputs: {{Id: {{Value: {id}}}}}\n", stacks::linked(30));
        fs::write(folder.join(format!("templates/s{number}.yml")), template).unwrap();
        let environments =
            ["dev", "test", "prod"].map(|name| format!("{name}: {{params: values.yml}}")).join(", ");
        file += &format!(
            "  s{number}: {{template: templates/s{number}.yml, environments: {{{environments}}}}}\n"
        );
    }
    fs::write(folder.join("project.yml"), file).unwrap();
    let out = || tempfile::tempdir_in(scratch).unwrap().keep();
    let as_batch = || convert(&folder.join("templates"), &format!("--to terraform -o {}", out().display()));
    let as_project = || {
        let errors = run(Command::new(BINARY)
            .args(["project", "--quiet", "-o"])
            .arg(out())
            .arg(folder.join("project.yml")));
        assert_eq!(errors, "");
    };
    let [batch, project] = fastest(5, [&as_batch, &as_project]);
    let ratio = project.div_duration_f64(batch);
    table.row(
        "A project of 60 stacks in three environments, against their batch",
        &format!("{project:.2?} against {batch:.2?}: {ratio:.2}x"),
        ratio <= 3.0,
    );
}

fn growth(scratch: &Path, table: &mut Table) {
    let inputs = [300, 3_000, 30_000].map(|size| {
        let input = scratch.join(format!("{size}.yml"));
        let stack = stacks::linked(size);
        // A refusal would be quick, and prove nothing.
        assert_ne!(stackshift::check(stack.as_bytes(), &Options::default()).status, Status::Failed);
        fs::write(&input, stack).unwrap();
        input
    });
    for (route, flags) in ROUTES {
        let works = inputs.each_ref().map(|input| move || convert(input, flags));
        let times =
            fastest(5, works.each_ref().map(|work| work as &dyn Fn())).map(|time| time.as_secs_f64() * 1e3);
        let peaks = inputs.each_ref().map(|input| peak_megabytes(input, flags));
        for (what, [small, medium, large], unit) in [("time", times, "ms"), ("memory", peaks, "MB")] {
            let (first, second) = (medium / small, large / medium);
            let figure = format!("{small:.0}, {medium:.0}, {large:.0} {unit}: {first:.1}x, {second:.1}x");
            table.row(
                &format!("300, 3,000 and 30,000 resources, {route}: {what}"),
                &figure,
                first.max(second) <= 12.0,
            );
        }
    }
}

fn width(scratch: &Path, table: &mut Table) {
    for (parts, shape) in stacks::WIDE {
        let inputs = [300, 3_000].map(|size| {
            let (input, stack) = (scratch.join(format!("{size}.json")), format!("{:#}", shape(size)));
            assert_ne!(stackshift::check(stack.as_bytes(), &Options::default()).status, Status::Failed);
            fs::write(&input, stack).unwrap();
            input
        });
        for cloud in ["alibaba", "huawei", "baidu"] {
            let flags = &format!("--to terraform --cloud {cloud}");
            let works = inputs.each_ref().map(|input| move || convert(input, flags));
            let [small, large] = fastest(5, works.each_ref().map(|work| work as &dyn Fn()));
            let (ratio, peak) = (large.div_duration_f64(small), peak_megabytes(&inputs[1], flags));
            let figure = format!("{small:.0?}, {large:.0?}: {ratio:.1}x, {peak:.0} MB");
            table.row(&format!("300 and 3,000 {parts}, to {cloud}"), &figure, ratio <= 12.0);
        }
    }
}

fn refusals(scratch: &Path, table: &mut Table) {
    let (input, mut slowest, mut largest) = (scratch.join("oversized.yml"), Duration::ZERO, 0f64);
    for (_, file) in oversized::files() {
        fs::write(&input, file).unwrap();
        slowest = slowest.max(fastest(3, [&|| convert(&input, "--to terraform")])[0]);
        largest = largest.max(peak_megabytes(&input, "--to terraform"));
    }
    let figure = format!("{slowest:.0?}, {largest:.0} MB");
    table.row(
        "The costliest refusals of oversized files",
        &figure,
        slowest.as_secs() < 1 && largest <= 256.0,
    );
}
