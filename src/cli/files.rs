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

/// Reads a file that the template `input` names, unless a link leads out of that template's folder.
pub fn read_beside(input: &Path, name: &str) -> Result<Vec<u8>, String> {
    if is_standard_stream(input) {
        return Err(format!("standard input has no folder in which to find {name}"));
    }
    let problem = |error| format!("cannot read {name}: {error}");
    let folder = folder_of(input).canonicalize().map_err(problem)?;
    match folder.join(name).canonicalize().map_err(problem)? {
        file if file.starts_with(&folder) && file.is_file() => fs::read(file).map_err(problem),
        _ => Err(format!("{name} is not a file within the folder of the input")),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

pub fn is_terraform_file(output: &Path) -> bool {
    output.extension().is_some_and(|extension| extension == "tf")
}

/// The files that a result makes at `output`. A template chooses their names, so none may be
/// reached through a link.
pub fn layout<'a>(outcome: &'a Outcome, output: &Path) -> Result<Vec<(PathBuf, &'a str)>, String> {
    if outcome.module.is_empty() || is_terraform_file(output) {
        return Ok(outcome.text.iter().map(|text| (output.to_owned(), text.as_str())).collect());
    }
    let steps = outcome.module.iter().flat_map(|(name, _)| Path::new(name).ancestors());
    let mut paths = steps.filter(|step| *step != Path::new("")).map(|step| output.join(step));
    match paths.find(|path| path.is_symlink()) {
        Some(link) => Err(format!("{} is a link, which could lead out of the output folder", link.display())),
        None => Ok(outcome.module.iter().map(|(name, text)| (output.join(name), text.as_str())).collect()),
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
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    if let Ok(existing) = path.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
