//! Public images, which are translated by their distribution and release.

use std::fmt;

use super::captures::{captures, number};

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

/// The target's image. Where the source names no minor release, it is the last one.
pub fn image_id(choice: Choice<Image>, spell: Spell<'_, Image>, out: &mut LowerContext) -> Expr {
    let releases = out.cx.target.cloud().values("last_releases");
    let spell = |image: &Image, out: &LowerContext| {
        let last = || releases?.get(&format!("{} {}", image.distribution.name(), image.major))?.to_text();
        spell(&Image { minor: image.minor.clone().or_else(last), ..image.clone() }, out)
    };
    out.translate(choice, &Wanted::required("image id"), &spell)
}

/// Decodes the id of a public Alibaba image, or a prefix of one. The other clouds' ids are opaque.
pub fn alibaba_image(id: &str) -> Option<Image> {
    let id = id.to_ascii_lowercase();
    let parts = captures!(
        r"^(centos|ubuntu)_?(\d{1,2})(?:[_.]([01]?\d))?(?:_x?64(?:_\d+g(?:_alibase(?:_\d+(?:\.vhd)?)?)?)?)?_?$",
        &id
    )?;
    let minor = number(&parts, 3);
    let (distribution, minor) = match &parts[1] {
        "centos" => (Distribution::CentOs, minor.map(|minor| minor.to_string())),
        // The clouds offer only the releases of April.
        _ => (Distribution::Ubuntu, Some(format!("{:02}", minor.unwrap_or(4)))),
    };
    Some(Image { distribution, major: parts[2].to_owned(), minor })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_public_images_are_recognised() {
        for (id, meaning) in [
            ("centos_7", Some("CentOS 7 for x86-64")),
            ("centos_7_06_64_20G_alibase_20190711.vhd", Some("CentOS 7.6 for x86-64")),
            ("ubuntu_22_04_x64_20G_alibase_20240710.vhd", Some("Ubuntu 22.04 for x86-64")),
            ("ubuntu_22_04_arm64_20G_alibase_20240710.vhd", None),
            ("centos_6_08_32_40G_alibase_20170710.vhd", None),
            ("aliyun_3_x64_20G_alibase_", None),
        ] {
            assert_eq!(alibaba_image(id).map(|image| image.to_string()).as_deref(), meaning, "{id}");
        }
    }
}
