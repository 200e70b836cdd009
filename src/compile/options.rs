//! What a caller chooses for one run.

use std::path::Path;
use std::sync::Arc;

use crate::catalog::{Catalog, CatalogError};
use crate::collections::{HashMap, IndexMap};
use crate::front;
use crate::ir::Context;
use crate::pass::parameters::Given;
use crate::report::Diagnostic;
use crate::route::{Cloud, Dialect, Format, Vocabulary};
use crate::user_file::inventory::Inventory;
use crate::user_file::parameter_file::{Entry, ParameterFile};
use crate::user_file::value_map::ValueMap;
use crate::user_file::{LocatedError, UserFile};
use crate::value::Value;

/// The choices of one run. Start from [`Options::default`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The dialect of the input. By default it is detected from the content.
    pub from: Option<Dialect>,
    /// The cloud to write Terraform for. By default it is the input's own.
    pub cloud: Option<Cloud>,
    /// The file format of a template that is written. By default it is JSON for COS, else YAML.
    pub format: Option<Format>,
    /// From ROS to its own provider: a resource that has no counterpart, and that nothing reads,
    /// becomes a ROS stack of its own instead of being dropped.
    pub keep_in_ros: bool,
    /// For Terraform on Huawei Cloud: write what its Resource Formation Service accepts.
    pub rfs: bool,
    /// The user's equivalents, for a move to another cloud. They override the built-in ones.
    pub map: ValueMap,
    /// Whether other templates use the same map, so that a key which this one lacks is no finding.
    /// Ask [`ValueMap::unmatched`] once all are converted.
    pub shares_map: bool,
    /// To another cloud's dialect: what that cannot hold goes into [`Outcome::remainder`](crate::Outcome::remainder).
    pub remainder: bool,
    /// For [`evaluate`](crate::evaluate): give secret values, which are otherwise masked.
    pub show_secrets: bool,
    /// Fill [`Report::source_map`](crate::Report::source_map).
    pub source_map: bool,
    /// Fill [`Report::listing`](crate::Report::listing).
    pub listing: bool,
    /// Addresses, as `type.name`, that no Terraform resource may get; see [`Succession::taken`](crate::Succession::taken).
    pub taken_addresses: Vec<String>,
    /// Variables and outputs of an earlier result, which keep their spelling, and stay even if nothing uses them.
    /// See [`Succession::missing_names`](crate::Succession::missing_names).
    pub earlier_names: Vec<String>,
    /// The takeover of [`Self::read_imports`] has been applied: nothing is imported, and what is not listed is new.
    pub is_applied: bool,
    /// How many folders above the template's own a nested template may lie.
    pub parent_folders: usize,
    /// The path and the content of each template that the user has saved, by its name in the source.
    pub(crate) templates: HashMap<String, (String, Arc<[u8]>)>,
    pub(crate) parameters: IndexMap<String, Value>,
    pub(crate) catalog: Arc<Catalog>,
    /// The parameters whose values come from a file.
    pub(crate) from_params_file: HashMap<String, Entry>,
    pub(crate) inventory: Option<Inventory>,
    /// The findings on the files of parameters and ids.
    pub(crate) findings: Vec<Diagnostic>,
}

/// A file of parameters or of ids could not be read.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ParameterFileError(LocatedError);

impl Options {
    pub(crate) fn is_for_rfs(&self, target: Vocabulary) -> bool {
        self.rfs && target == Vocabulary::Provider(Cloud::Huawei)
    }

    /// Gives the template that a nested stack names by the URL or id `name`, or that of the `MODULE::` type `name`.
    /// Findings in it show `path`.
    pub fn set_template(&mut self, name: &str, path: &str, content: &[u8]) {
        self.templates.insert(name.to_owned(), (path.to_owned(), content.into()));
    }

    /// Takes rules that add to the built-in ones or replace them, from files in their format.
    ///
    /// A file is its path and its content. The folder that holds it names its dialect: `ros`, `aos`,
    /// `cos` or `cos2019`. The rules of an earlier call are forgotten, unless this one fails.
    pub fn read_catalog(
        &mut self,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    ) -> Result<(), CatalogError> {
        let files: Vec<_> = files.iter().map(|(path, content)| (path.as_ref(), content.as_ref())).collect();
        Catalog::read(&files).map(|catalog| self.catalog = catalog.into())
    }

    /// Makes the result take over a running stack. The YAML or JSON file is the reply of ROS
    /// `ListStackResources`, or a map of logical names to ids. A further file adds to the earlier ones.
    ///
    /// A conversion then fails unless it is to Terraform on the input's own cloud.
    pub fn read_imports(&mut self, file: &[u8]) -> Result<(), ParameterFileError> {
        let mut inventory = self.inventory.clone().unwrap_or_default();
        let file = UserFile::load(file, "the import file");
        file.read(Some("this name is given twice"), |root| inventory.read(root))
            .map_err(ParameterFileError)?;
        self.findings.extend(file.assumed_encoding());
        self.inventory = Some(inventory);
        Ok(())
    }

    /// Gives a parameter a value, written as one would type it into the service's console.
    pub fn set_parameter(&mut self, name: &str, value: &str) {
        self.parameters.insert(name.to_owned(), value.into());
        self.from_params_file.remove(name);
    }

    /// The names of the parameters that have been given a value.
    pub fn given_parameters(&self) -> impl Iterator<Item = &str> {
        self.parameters.keys().map(String::as_str)
    }

    /// Takes the values of a YAML or JSON file: a map of names to values, or a list of
    /// `{ParameterKey, ParameterValue}` as ROS has it. Either may be under `Parameters`, as in
    /// a saved reply of `GetStack`.
    pub fn read_parameters(&mut self, file: &[u8]) -> Result<(), ParameterFileError> {
        let ParameterFile { entries, findings } = ParameterFile::read(file).map_err(ParameterFileError)?;
        self.findings.extend(findings);
        for (name, entry) in entries {
            self.parameters.insert(name.clone(), entry.value.clone());
            self.from_params_file.insert(name, entry);
        }
        Ok(())
    }

    /// Takes the values of a `.tfvars` file.
    pub fn read_variables(&mut self, file: &[u8]) -> Result<(), ParameterFileError> {
        let (map, values) = front::terraform::read_values(file);
        for (name, value) in values
            .map_err(|problem| ParameterFileError(LocatedError::at(&map, problem.span, problem.message)))?
        {
            self.from_params_file.remove(&name);
            self.parameters.insert(name, value);
        }
        Ok(())
    }

    /// These options, with the parameter values of `other`.
    pub(crate) fn with_values_of(&self, other: &Self) -> Self {
        Self {
            parameters: other.parameters.clone(),
            from_params_file: other.from_params_file.clone(),
            ..self.clone()
        }
    }

    /// The options for the nested stack `name`. Of the user's values it gets the pseudo parameters
    /// that all stacks of a deployment share.
    pub(crate) fn for_nested(&self, name: &str, dialect: Dialect) -> Self {
        let mut options = self.clone();
        options.parameters.retain(|name, _| {
            front::context_named(dialect, name)
                .is_some_and(|context| !matches!(context, Context::StackName | Context::StackId))
        });
        Self {
            inventory: self.inventory.as_ref().map(|running| running.of_nested(name)),
            earlier_names: Vec::new(),
            ..options
        }
    }

    /// The findings on the files that were read.
    pub(crate) fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.findings.iter().chain(&self.catalog.findings).chain(&self.map.assumed_encoding)
    }

    /// Each name that has been given a value, with what a file says of it.
    pub(crate) fn given(&self) -> impl Iterator<Item = Given<'_>> {
        self.parameters.iter().map(|(name, value)| Given {
            name,
            value,
            file_entry: self.from_params_file.get(name),
        })
    }
}
