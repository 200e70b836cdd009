//! Public images, which carry over by their distribution and release.

use std::fmt::{self};

use crate::ir::Expr;
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, LowerContext, Wanted};

/// A public image for x86-64.
#[derive(Clone, Debug)]
pub struct Image {
    pub distribution: Distribution,
    pub major: String,
    /// As the distribution spells it. Without it, any will do.
    pub minor: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    CentOs,
    Ubuntu,
}

impl Distribution {
    pub fn name(self) -> &'static str {
        match self {
            Self::CentOs => "CentOS",
            Self::Ubuntu => "Ubuntu",
        }
    }
}

impl Image {
    /// As in `CentOS 7.9`.
    pub fn release(&self) -> String {
        let minor = self.minor.as_ref().map(|minor| format!(".{minor}")).unwrap_or_default();
        format!("{} {}{minor}", self.distribution.name(), self.major)
    }

    /// A regular expression for the version, without anchors.
    pub fn version_pattern(&self) -> String {
        format!(r"{}\.{}", self.major, self.minor.as_deref().unwrap_or("[0-9]+"))
    }
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for x86-64", self.release())
    }
}

pub fn image_id(choice: Choice<Image>, spell: Spell<'_, Image>, out: &mut LowerContext) -> Expr {
    let releases = out.cx.target.cloud().values("last_releases");
    let spell = |image: &Image, out: &LowerContext| {
        let last = || releases?.get(&format!("{} {}", image.distribution.name(), image.major))?.to_text();
        spell(&Image { minor: image.minor.clone().or_else(last), ..image.clone() }, out)
    };
    out.translate(choice, &Wanted::vital("image id"), &spell)
}
