//! What a caller chooses for one run.

use std::path::Path;
use std::sync::Arc;

use crate::catalog::{Catalog, CatalogError};
use crate::collections::{HashSet, IndexMap};
use crate::inventory::Inventory;
use crate::route::{Cloud, Dialect, Format, Vocabulary};
use crate::source::Node;
use crate::user_file::{self, Fault, LocatedError};
use crate::value::Value;
use crate::value_map::ValueMap;

/// The choices of one run. Start from [`Options::default`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The dialect of the input. By default it is told from the content.
    pub from: Option<Dialect>,
    /// The cloud to write Terraform for. By default it is the input's own.
    pub cloud: Option<Cloud>,
    /// The notation of a template that is written. By default it is JSON for COS, else YAML.
    pub format: Option<Format>,
    /// From ROS to its own provider: a resource that has no counterpart, and that nothing reads,
    /// becomes a ROS stack of its own instead of being dropped.
    pub keep_in_ros: bool,
    /// For Terraform on Huawei Cloud: write what its Resource Formation Service accepts.
    pub rfs: bool,
    /// The user's equivalents, for a move to another cloud. They override the built-in ones.
    pub map: ValueMap,
    /// To another cloud's dialect: what that cannot hold goes into [`Outcome::remainder`](crate::Outcome::remainder).
    pub remainder: bool,
    /// For [`evaluate`](crate::evaluate): give secret values, which are otherwise masked.
    pub show_secrets: bool,
    pub(crate) parameters: IndexMap<String, Value>,
    pub(crate) catalog: Arc<Catalog>,
    /// The parameters whose values come from a file.
    pub(crate) filed: HashSet<String>,
    pub(crate) inventory: Option<Inventory>,
}

/// A file of parameters or of ids could not be read.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ParameterFileError(LocatedError);

impl Options {
    pub(crate) fn is_for_rfs(&self, target: Vocabulary) -> bool {
        self.rfs && target == Vocabulary::Provider(Cloud::Huawei)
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
        user_file::read(file, Some("this name is given twice"), |root| inventory.read(root))
            .map_err(ParameterFileError)?;
        self.inventory = Some(inventory);
        Ok(())
    }

    /// Gives a parameter a value, written as one would type it into the service's console.
    pub fn set_parameter(&mut self, name: &str, value: &str) {
        self.parameters.insert(name.to_owned(), value.into());
        self.filed.remove(name);
    }

    /// The names of the parameters that have been given a value.
    pub fn given_parameters(&self) -> impl Iterator<Item = &str> {
        self.parameters.keys().map(String::as_str)
    }

    /// Takes the values of a YAML or JSON file: a map of names to values, or a list of
    /// `{ParameterKey, ParameterValue}` as ROS has it. Either may stand under `Parameters`.
    pub fn read_parameters(&mut self, file: &[u8]) -> Result<(), ParameterFileError> {
        for (name, value) in user_file::read(file, None, parameters).map_err(ParameterFileError)? {
            self.parameters.insert(name.clone(), value);
            self.filed.insert(name);
        }
        Ok(())
    }
}

fn parameters(root: &Node) -> Result<Vec<(String, Value)>, Fault> {
    let values = root.get("Parameters").filter(|values| values.as_scalar().is_none()).unwrap_or(root);
    if let Some(members) = values.as_map() {
        return Ok(members.iter().map(|(name, value)| (name.into(), value.to_value())).collect());
    }
    let pairs = values
        .as_list()
        .ok_or_else(|| (values.span, "expected a map of parameter names to values".into()))?;
    let read = |pair: &Node| {
        let (name, value) = (pair.get("ParameterKey").and_then(Node::to_text), pair.get("ParameterValue"));
        name.zip(value.map(Node::to_value))
            .ok_or_else(|| (pair.span, "expected `ParameterKey` and `ParameterValue`".into()))
    };
    pairs.iter().map(read).collect()
}
