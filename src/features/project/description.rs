//! A project as its file describes it, with the files that this names.

use crate::compile::Options;
use crate::source::Span;
use crate::user_file::project::{Backend, EnvironmentEntry, Path, ProjectFile, StackEntry};
use crate::user_file::value_map::ValueMap;
use crate::user_file::{Fault, LocatedError, UserFile};

type Read<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Stacks, and the environments that each runs in.
#[derive(Debug)]
#[non_exhaustive]
pub struct Project {
    /// In the order of the file.
    pub stacks: Vec<ProjectStack>,
    /// The cloud and the value map of all stacks.
    pub options: Options,
    /// The folder of the user's rules, for [`Options::read_catalog`].
    pub catalog: Option<String>,
    pub(super) backend: Option<Backend>,
}

/// One template of a [`Project`].
#[derive(Debug)]
#[non_exhaustive]
pub struct ProjectStack {
    /// It names the folders of its module and its roots.
    pub key: String,
    /// The path of the template, from the folder of the project file.
    pub template: String,
    /// Has the values that replace the template's defaults.
    pub(super) defaults: Options,
    pub(super) environments: Vec<Environment>,
}

#[derive(Debug)]
pub struct Environment {
    pub key: String,
    /// That of the running stack.
    pub name: String,
    pub region: Option<String>,
    /// Has its values, and what runs of it.
    pub given: Options,
}

/// A project file, or a file that it names, could not be read. It starts with the line and column in the project file.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ProjectError(LocatedError);

impl Project {
    /// `read` gives a file by its path from the folder of the project file.
    pub fn read(file: &[u8], read: Read<'_>) -> Result<Self, ProjectError> {
        let project = UserFile::load(file, "the project file").read(Some("this is given twice"), |root| {
            let ProjectFile { cloud, map, catalog, backend, stacks } = ProjectFile::read(root)?;
            let map = map.map(|path| parse(&path, read, ValueMap::parse)).transpose()?.unwrap_or_default();
            Ok(Self {
                stacks: stacks.into_iter().map(|entry| stack(entry, read)).collect::<Result<_, _>>()?,
                options: Options { cloud, map, shares_map: true, ..Options::default() },
                catalog: catalog.map(|(path, _)| path),
                backend,
            })
        });
        project.map_err(ProjectError)
    }
}

fn parse<T, E: std::fmt::Display>(
    (path, span): &(String, Span),
    read: Read<'_>,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Fault> {
    read(path)
        .and_then(|content| parse(&content).map_err(|error| format!("{path}:{error}")))
        .map_err(|why| (*span, why))
}

fn values(path: Option<Path>, read: Read<'_>) -> Result<Options, Fault> {
    let mut options = Options::default();
    path.iter().try_for_each(|path| parse(path, read, |file| options.read_parameters(file)))?;
    Ok(options)
}

fn stack(
    StackEntry { key, template, params, environments }: StackEntry,
    read: Read<'_>,
) -> Result<ProjectStack, Fault> {
    let environment = |entry: EnvironmentEntry| {
        let mut given = Options { is_applied: entry.is_applied, ..values(entry.params, read)? };
        entry.imports.iter().try_for_each(|path| parse(path, read, |file| given.read_imports(file)))?;
        Ok(Environment {
            key: entry.key,
            name: entry.name.unwrap_or(key.clone()),
            region: entry.region,
            given,
        })
    };
    let environments = environments.into_iter().map(environment).collect::<Result<_, Fault>>()?;
    Ok(ProjectStack { template: template.0, defaults: values(params, read)?, environments, key })
}
