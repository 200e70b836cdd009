//! Reading Terraform, against only parsing it.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::path::PathBuf;
use std::{env, fs};

use stackshift::{Cloud, Options, RootModule, Target};
use walkdir::WalkDir;

use super::{Table, fastest};

/// The code in each folder of `$TERRAFORM_MODULES`, or else that of the fixtures.
fn modules() -> Vec<BTreeMap<String, String>> {
    let fixtures = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/terraform/services"));
    let folders = fs::read_dir(env::var_os("TERRAFORM_MODULES").map_or(fixtures, PathBuf::from)).unwrap();
    let code_in = |folder: PathBuf| {
        let files = WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
        let code = files.filter(|file| file.extension().is_some_and(|ending| ending == "tf"));
        let entry = |file: PathBuf| {
            Some((file.strip_prefix(&folder).ok()?.to_str()?.to_owned(), fs::read_to_string(&file).ok()?))
        };
        code.filter_map(entry).collect::<BTreeMap<_, _>>()
    };
    folders.map(|entry| code_in(entry.unwrap().path())).filter(|files| !files.is_empty()).collect()
}

pub fn against_parsing(table: &mut Table) {
    let (modules, mut options) = (modules(), Options::default());
    options.cloud = Some(Cloud::Baidu);
    let texts = || modules.iter().flat_map(BTreeMap::values);
    let roots = || modules.iter().map(|files| RootModule::new(files));
    let parse = || texts().for_each(|text| drop(black_box(hcl::edit::parser::parse_body(text))));
    let check = || roots().for_each(|root| drop(black_box(root.check(&Options::default()))));
    let convert = || roots().for_each(|root| drop(black_box(root.convert(Target::Terraform, &options))));
    let [parsing, checking, converting] = fastest(7, [&parse, &check, &convert]);
    for (task, time) in [("Checking", checking), ("Moving", converting)] {
        let ratio = time.div_duration_f64(parsing);
        let figure = format!("{time:.2?} against {parsing:.2?}: {ratio:.2}x");
        table.row(
            &format!("{task} {} Terraform modules in memory, against `hcl::edit`", modules.len()),
            &figure,
            ratio <= 3.0,
        );
    }
}
