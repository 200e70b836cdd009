//! Reading inputs, and writing results so that nothing is overwritten unasked or left half-written.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, slice};

use stackshift::Outcome;

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = if is_standard_stream(path) {
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        fs::read(path)
    };
    read.map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// A reader that stops early, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}"))
        }
        _ => Ok(()),
    }
}

/// The files that a result makes at `output`.
pub fn layout<'a>(outcome: &'a Outcome, output: &Path) -> Vec<(PathBuf, &'a str)> {
    let is_one_file =
        outcome.module.is_empty() || output.extension().is_some_and(|extension| extension == "tf");
    match is_one_file {
        true => outcome.text.iter().map(|text| (output.to_owned(), text.as_str())).collect(),
        false => outcome.module.iter().map(|(name, text)| (output.join(name), text.as_str())).collect(),
    }
}

/// Writes all of `files`, or none if one of them may not be replaced.
pub fn write(files: &[(PathBuf, &str)], inputs: &[PathBuf], may_replace: bool) -> Result<(), String> {
    for (path, _) in files {
        let Ok(existing) = path.canonicalize() else { continue };
        if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
            return Err(format!("{} is an input, and is never overwritten", path.display()));
        }
        if existing.is_dir() {
            return Err(format!("{} is a folder; name a file", path.display()));
        }
        if !may_replace {
            return Err(format!("{} exists; pass --force to replace it", path.display()));
        }
    }
    files.iter().try_for_each(|(path, text)| {
        replace(path, text).map_err(|error| format!("cannot write {}: {error}", path.display()))
    })
}

pub fn write_one(path: &Path, text: &str, inputs: &[PathBuf]) -> Result<(), String> {
    write(slice::from_ref(&(path.to_owned(), text)), inputs, true)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link or a device is written through; renaming would put a plain file in its place.
    if path.symlink_metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, text);
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    if let Ok(existing) = path.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
