//! Public images, which are translated by their distribution and release.

use std::fmt;

use super::captures::{captures, number};
use crate::ir::Op;
use crate::map::model::Lifter;
use crate::report::Code;

use crate::ir::Expr;
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, LowerContext, Wanted};

/// A public image.
#[derive(Clone, Debug)]
pub struct Image {
    pub distribution: Distribution,
    pub major: String,
    /// As the distribution spells it. Without it, any will do.
    pub minor: Option<String>,
    pub is_arm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    AlibabaCloudLinux,
    AlmaLinux,
    CentOs,
    Debian,
    OpenEuler,
    Rocky,
    Ubuntu,
    Windows,
}

impl Distribution {
    pub fn name(self) -> &'static str {
        match self {
            Self::AlibabaCloudLinux => "Alibaba Cloud Linux",
            Self::AlmaLinux => "AlmaLinux",
            Self::CentOs => "CentOS",
            Self::Debian => "Debian",
            Self::OpenEuler => "openEuler",
            Self::Rocky => "Rocky Linux",
            Self::Ubuntu => "Ubuntu",
            Self::Windows => "Windows Server",
        }
    }
}

impl Image {
    /// As in `CentOS 7.9`.
    pub fn release(&self) -> String {
        let minor = self.minor.as_ref().map(|minor| format!(".{minor}")).unwrap_or_default();
        format!("{} {}{minor}", self.distribution.name(), self.major)
    }

    /// The name of a look-up for it.
    pub fn label(&self) -> String {
        self.release().to_lowercase() + if self.is_arm { " arm" } else { "" }
    }

    /// A regular expression for the version, without anchors.
    pub fn version_pattern(&self) -> String {
        let Self { major, minor, .. } = self;
        match self.distribution {
            Distribution::CentOs | Distribution::Ubuntu | Distribution::OpenEuler => {
                format!(r"{major}\.{}", minor.as_deref().unwrap_or("[0-9]+"))
            }
            Distribution::Windows => major.clone(),
            // These update to their latest minor release anyway, and each cloud keeps only some.
            _ => format!(r"{major}(\.[0-9]+)*"),
        }
    }

    /// The distribution that a cloud's own one is built to be compatible with.
    fn public_twin(&self) -> Option<Self> {
        let (distribution, major) = match (self.distribution, self.major.as_str()) {
            (Distribution::AlibabaCloudLinux, "2") => (Distribution::CentOs, "7"),
            (Distribution::AlibabaCloudLinux, "3") => (Distribution::Rocky, "8"),
            _ => return None,
        };
        Some(Self { distribution, major: major.to_owned(), minor: None, ..*self })
    }
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}", self.release(), if self.is_arm { "Arm" } else { "x86-64" })
    }
}

/// The target's image. Where the source names no minor release, it is the last one.
pub fn image_id(mut choice: Choice<Image>, spell: Spell<'_, Image>, out: &mut LowerContext) -> Expr {
    let span = choice.written.span;
    choice.edit_meanings(&mut |image| {
        let Some(twin) = image.public_twin() else { return };
        let message =
            format!("only Alibaba Cloud has {}, so the result runs {}", image.release(), twin.release());
        (out.cx.diagnostics.add(Code::ApproximateValue, span, message))
            .help("its packages are compatible; its kernel, repositories and Alibaba's agents are not");
        *image = twin;
    });
    let releases = out.cx.target.cloud().values("last_releases");
    let spell = |image: &Image, out: &LowerContext| {
        let last = || releases?.get(&format!("{} {}", image.distribution.name(), image.major))?.to_text();
        spell(&Image { minor: image.minor.clone().or_else(last), ..image.clone() }, out)
    };
    out.translate(choice, &Wanted::required("image id"), &spell)
}

/// An image by its id or name, or by what a look-up asks for.
pub fn read(lifter: &Lifter, written: Option<Expr>, parse: &dyn Fn(&str) -> Option<Image>) -> Choice<Image> {
    lifter
        .choice(written, parse)
        .or_meaning(&|written| described_by(written.as_call(Op::PublicImage)?[0].as_str()?))
}

/// The public image that a name or a pattern for one means, such as `Ubuntu 22.04 server 64bit` or `^centos_7`.
pub fn described_by(words: &str) -> Option<Image> {
    let words = words.to_ascii_lowercase().replace('\\', "");
    let parts = captures!(
        r"^\^?(?:\.\*)?(almalinux|aliyun|centos|debian|openeuler|rocky ?linux|ubuntu|windows server|win)[ _.*]*(\d{1,4})(?:[_.](\d{1,2})\b|[_.](\d{1,2})_)?",
        &words
    )?;
    let (name, major) = (parts[1].replace(' ', "").replace("windowsserver", "win"), &parts[2]);
    let minor = parts.get(3).or(parts.get(4)).map_or(String::new(), |minor| format!("_{}", minor.as_str()));
    let image =
        alibaba_image(&if name == "win" { format!("win{major}") } else { format!("{name}_{major}{minor}") });
    let image = image.or_else(|| alibaba_image(&format!("{name}_{major}")))?;
    // Such an image has more than its system.
    let is_special =
        ["gpu", "cuda", "tesla", "sql", "baremetal", " bms"].iter().any(|word| words.contains(word));
    (!is_special).then(|| Image { is_arm: words.contains("arm"), ..image })
}

/// How the ids of Alibaba's public images of a release start, as in `ubuntu_22_04_`.
pub fn alibaba_prefix(image: &Image) -> String {
    let name = match image.distribution {
        Distribution::Windows => return format!("win{}_", image.major),
        Distribution::AlibabaCloudLinux => "aliyun".to_owned(),
        other => other.name().to_lowercase().replace(' ', ""),
    };
    // Up to 7.6, the minor releases of CentOS have two digits.
    let is_padded =
        |minor: &str| image.distribution == Distribution::CentOs && image.major == "7" && minor < "7";
    let minor = image
        .minor
        .iter()
        .map(|minor| if is_padded(minor) { format!("0{minor}_") } else { format!("{minor}_") });
    format!("{name}_{}_{}", image.major, minor.collect::<String>())
}

/// Decodes the id of a public Alibaba image, or a prefix of one. The other clouds' ids are opaque.
pub fn alibaba_image(id: &str) -> Option<Image> {
    let id = id.to_ascii_lowercase();
    if let Some(parts) =
        captures!(r"^win(20\d\d)(?:_[0-9a-z]{4})?(?:_x?64(?:_dtc(?:_[a-z0-9_.-]*)?)?)?_?$", &id)
    {
        let major = parts[1].to_owned();
        return Some(Image { distribution: Distribution::Windows, major, minor: None, is_arm: false });
    }
    let parts = captures!(
        r"^([a-z]+)_?(\d{1,2})(?:[_.]([01]?\d|\d{4}))?(?:_(x?64|arm64)(?:_\d+g(?:_alibase(?:_\d+(?:\.vhd)?)?)?)?)?_?$",
        &id
    )?;
    let minor = number(&parts, 3);
    let (distribution, minor) = match (&parts[1], &parts[2]) {
        ("centos", _) => (Distribution::CentOs, minor.map(|minor| minor.to_string())),
        // The clouds offer only the releases of April.
        ("ubuntu", _) => (Distribution::Ubuntu, Some(format!("{:02}", minor.unwrap_or(4)))),
        ("openeuler", _) => (Distribution::OpenEuler, minor.map(|minor| format!("{minor:02}"))),
        ("aliyun", "2" | "3") => (Distribution::AlibabaCloudLinux, None),
        ("almalinux", _) => (Distribution::AlmaLinux, None),
        ("debian", _) => (Distribution::Debian, None),
        ("rockylinux", _) => (Distribution::Rocky, None),
        _ => return None,
    };
    let is_arm = parts.get(4).is_some_and(|architecture| architecture.as_str() == "arm64");
    Some(Image { distribution, major: parts[2].to_owned(), minor, is_arm })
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
            ("ubuntu_22_04_arm64_20G_alibase_20240710.vhd", Some("Ubuntu 22.04 for Arm")),
            ("centos_6_08_32_40G_alibase_20170710.vhd", None),
            ("aliyun_3_x64_20G_alibase_", Some("Alibaba Cloud Linux 3 for x86-64")),
            ("aliyun_2_1903_x64_20G_alibase_20231221.vhd", Some("Alibaba Cloud Linux 2 for x86-64")),
            ("aliyun_3_x64_20G_qboot_alibase_20230214.vhd", None),
            ("rockylinux_9_4_x64_20G_alibase_20240709.vhd", Some("Rocky Linux 9 for x86-64")),
            ("win2019_1809_x64_dtc_en-us_40G_alibase_20240716.vhd", Some("Windows Server 2019 for x86-64")),
        ] {
            assert_eq!(alibaba_image(id).map(|image| image.to_string()).as_deref(), meaning, "{id}");
        }
    }
}
