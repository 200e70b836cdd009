//! How a provider imports a resource that exists already. `docs/internals/catalog.md` has the format.

use serde::Deserialize;

use super::blob;
use crate::collections::IndexMap;
use crate::route::Vocabulary;

/// How a takeover treats one type. Exactly one of the first five is set.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Adoption {
    /// The import id, with `{attribute}` or `{this|or_that}` for each part.
    pub id: Option<String>,
    /// Why it cannot be imported.
    pub none: Option<String>,
    /// The action that creating it performs, which a takeover must not repeat.
    pub acts: Option<String>,
    /// For each attribute that would be generated anew, what to ask the user for instead.
    pub asks: IndexMap<String, String>,
    /// Creating it touches only Terraform's state.
    pub state_only: bool,

    /// The prefix of the cloud's ids for this type.
    pub prefix: Option<String>,
    /// Parts that are left empty unless the argument is set.
    pub blank: Vec<String>,
    /// Parts whose colons become underscores.
    pub underscored: Vec<String>,
    /// Arguments whose changes are ignored, besides those that an import does not return.
    pub ignore: Vec<String>,
}

/// What the provider's source tells about the arguments of one type.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Arguments {
    /// An import does not return these.
    pub unread: Vec<String>,
    /// A change of these replaces the resource.
    pub fixed: Vec<String>,
    /// Those of `fixed` that can force a replacement even when unset. A member of a block is `block.member`.
    pub replace_unset: Vec<String>,
}

/// A piece of an import id.
pub enum Piece {
    Text(&'static str),
    /// The first of these attributes that has a value.
    Part(Vec<&'static str>),
}

impl Adoption {
    pub fn pieces(&'static self) -> Vec<Piece> {
        let pieces = self.id.iter().flat_map(|id| id.split(['{', '}'])).enumerate();
        let piece = |(at, text): (usize, &'static str)| match at % 2 {
            0 => Piece::Text(text),
            _ => Piece::Part(text.split('|').collect()),
        };
        pieces.filter(|(_, text)| !text.is_empty()).map(piece).collect()
    }

    /// The attributes that the id is made of.
    pub fn parts(&'static self) -> Vec<&'static str> {
        let names = |piece| if let Piece::Part(names) = piece { names } else { Vec::new() };
        self.pieces().into_iter().flat_map(names).collect()
    }
}

impl Vocabulary {
    pub(crate) fn adoption(self, type_name: &str) -> Option<&'static Adoption> {
        [self.folder(), "hashicorp"].iter().find_map(|folder| blob::get(["import", folder, type_name]))
    }

    pub(crate) fn arguments(self, type_name: &str) -> &'static Arguments {
        static NONE: Arguments =
            Arguments { unread: Vec::new(), fixed: Vec::new(), replace_unset: Vec::new() };
        blob::get(["arguments", self.folder(), type_name]).unwrap_or(&NONE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Field;
    use crate::route::Cloud;

    #[test]
    fn every_import_format_fits_the_schema_of_its_type() {
        let mut faults = Vec::new();
        for cloud in [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu] {
            let provider = Vocabulary::Provider(cloud);
            let names = [cloud.provider(), "hashicorp"].map(|folder| blob::names("import", folder));
            for name in names.into_iter().flatten() {
                let (adoption, arguments) = (provider.adoption(name).unwrap(), provider.arguments(name));
                let ways = [&adoption.id, &adoption.none, &adoption.acts].map(Option::is_some);
                let ways = ways.into_iter().chain([!adoption.asks.is_empty(), adoption.state_only]);
                assert_eq!(ways.filter(|is_set| *is_set).count(), 1, "{name}");
                assert_eq!(adoption.id.is_some(), !adoption.parts().is_empty(), "{name}");

                let schema = provider.schema(name).unwrap_or_else(|| panic!("{name} has no schema"));
                let parts = adoption.parts();
                let is_scalar =
                    |part: &str| schema.attribute(part).is_some_and(|field| field.ty().is_scalar());
                let modified = adoption.blank.iter().chain(&adoption.underscored).map(String::as_str);
                let listed = adoption
                    .ignore
                    .iter()
                    .chain(&arguments.unread)
                    .chain(&arguments.fixed)
                    .chain(adoption.asks.keys());
                let wrong = (parts.iter().copied().filter(|part| !is_scalar(part)))
                    .chain(modified.filter(|part| !parts.contains(part)))
                    .chain(listed.map(String::as_str).filter(|name| schema.attribute(name).is_none()));
                let is_unknown = |path: &&str| Field::at(&schema.properties, path).is_none();
                let wrong =
                    wrong.chain(arguments.replace_unset.iter().map(String::as_str).filter(is_unknown));
                faults.extend(wrong.map(|part| format!("{name}.{part}")));
            }
        }
        assert_eq!(faults, [""; 0]);
    }
}
