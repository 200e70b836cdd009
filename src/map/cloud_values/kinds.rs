//! Recognizes cloud-specific values by their spelling.

use crate::map::clouds::captures::captures;
use crate::map::clouds::regions::region_of_zone;
use crate::map::clouds::{images, sizes};
use crate::route::Cloud;
use crate::source::Span;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Machine,
    Image,
    Zone,
    Disk,
    Id,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Machine => "instance type",
            Self::Image => "image id",
            Self::Zone => "zone",
            Self::Disk => "disk type",
            Self::Id => "id",
        }
    }

    pub fn of(text: &str, cloud: Cloud) -> Option<Self> {
        let is_alibaba = cloud == Cloud::Alibaba;
        let is_machine = captures!(r"^(ecs|bcc)\.[\w-]+\.\w+$", text).is_some();
        let is_image = captures!(r"(?i)^(centos|ubuntu|debian|aliyun|win\d*)_\d[\w.-]*$", text).is_some();
        let is_id =
            captures!(r"^(vpc|vsw|sbn|sg|g|i|m|eip|lb|ngw|rg)-[a-zA-Z]*\d[a-zA-Z0-9]{7,}$", text).is_some();
        Some(match text {
            _ if is_machine || sizes::machine(cloud, text, Span::ROOT).is_some() => Self::Machine,
            _ if is_image && is_alibaba => Self::Image,
            _ if region_of_zone(text, cloud).is_some() => Self::Zone,
            _ if text.contains('_') && disk_class(text, cloud).is_some() => Self::Disk,
            _ if is_id && cloud != Cloud::Huawei => Self::Id,
            _ => return None,
        })
    }
}

fn disk_class(code: &str, cloud: Cloud) -> Option<&'static str> {
    cloud.values("disk_classes")?.get(code)?.as_str()
}

/// A cloud-neutral name for a value, such as `2c8g` for an instance type.
pub fn label(text: &str, cloud: Cloud) -> Option<(Kind, String)> {
    if let Some(class) = disk_class(text, cloud) {
        return Some((Kind::Disk, class.to_owned()));
    }
    let kind = Kind::of(text, cloud)?;
    let label = match kind {
        Kind::Machine => sizes::machine(cloud, text, Span::ROOT).and_then(|machine| {
            let architecture = if machine.is_arm { "-arm" } else { "" };
            Some(format!("{}c{}g{architecture}", machine.cpus.as_integer()?, machine.gibibytes.as_integer()?))
        }),
        Kind::Image => images::alibaba_image(text).map(|image| {
            let minor = image.minor.iter().map(|minor| format!(".{minor}")).collect::<String>();
            format!("{}-{}{minor}", image.distribution.name().to_lowercase(), image.major)
        }),
        _ => None,
    };
    Some((kind, label.unwrap_or_else(|| kind.noun().replace(' ', "-"))))
}
