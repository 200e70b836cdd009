//! The files of a Terraform project, as the library may read them.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use stackshift::Files;

use super::Disk;

/// A root module in its project. That is the Git work tree which holds it. Without one, it is the module's
/// own folder and those of the modules that it calls.
pub struct Project<'a> {
    disk: &'a Disk,
    root: PathBuf,
    /// The one file of the root module, if the user named a file and not its folder.
    only: Option<String>,
    work_tree: Option<PathBuf>,
    modules: RefCell<Vec<PathBuf>>,
}

/// Whether a file has the name of Terraform code.
pub fn is_code(path: &Path) -> bool {
    path.to_string_lossy().trim_end_matches(".json").ends_with(".tf")
}

impl<'a> Project<'a> {
    pub fn open(input: &Path, disk: &'a Disk) -> Result<Self, String> {
        let path = input.canonicalize().map_err(super::cannot("read", input))?;
        let only =
            path.file_name().filter(|_| !path.is_dir()).map(|name| name.to_string_lossy().into_owned());
        let root = path.parent().filter(|_| only.is_some()).unwrap_or(&path).to_owned();
        let work_tree = super::work_tree(&root).map(Path::to_owned);
        Ok(Self { disk, modules: RefCell::new(vec![root.clone()]), root, only, work_tree })
    }

    fn outside() -> io::Error {
        io::Error::new(io::ErrorKind::PermissionDenied, "it is outside the project")
    }
}

impl Files for Project<'_> {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        if let Some(only) = self.only.as_ref().filter(|_| folder.is_empty()) {
            return Ok(vec![only.clone()]);
        }
        let folder = self.root.join(folder).canonicalize()?;
        if self.work_tree.as_ref().is_some_and(|tree| !folder.starts_with(tree)) {
            return Err(Self::outside());
        }
        let entries = folder.read_dir()?.filter_map(Result::ok).filter(|entry| entry.path().is_file());
        let names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        if names.iter().any(|name| is_code(Path::new(name))) {
            self.modules.borrow_mut().push(folder);
        }
        Ok(names)
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let file = self.root.join(path).canonicalize()?;
        let modules = self.modules.borrow();
        let within =
            self.work_tree.iter().chain(modules.iter()).filter_map(|folder| file.strip_prefix(folder).ok());
        // A link may lead to a hidden file, which the library would not ask for.
        match within.into_iter().any(super::is_visible) && file.is_file() {
            true => self.disk.read_file(&file),
            false => Err(Self::outside()),
        }
    }
}
