//! The sources and targets of a conversion: dialects, clouds and output formats.

use std::fmt;

use serde::Serialize;

/// The language of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Dialect {
    /// Alibaba Cloud ROS
    Ros,
    /// Huawei Cloud AOS
    Tosca,
    /// Baidu AI Cloud COS
    Cos,
    /// Terraform, for any of the three clouds
    Terraform,
}

/// A cloud, and with it a Terraform provider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cloud {
    /// The aliyun/alicloud provider
    Alibaba,
    /// The huaweicloud/huaweicloud provider
    Huawei,
    /// The baidubce/baiducloud provider
    Baidu,
}

/// What to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Target {
    /// Terraform configuration
    Terraform,
    /// Alibaba Cloud ROS
    Ros,
    /// Huawei Cloud AOS
    Tosca,
    /// Baidu AI Cloud COS, version 3
    Cos,
}

/// The file format of a template that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// YAML that 1.1 and 1.2 readers read alike
    Yaml,
    /// JSON, without comments
    Json,
}

impl Dialect {
    /// The cloud whose service runs this dialect; `None` for Terraform.
    pub fn cloud(self) -> Option<Cloud> {
        match self {
            Self::Ros => Some(Cloud::Alibaba),
            Self::Tosca => Some(Cloud::Huawei),
            Self::Cos => Some(Cloud::Baidu),
            Self::Terraform => None,
        }
    }
}

impl Cloud {
    pub(crate) const ALL: [Self; 3] = [Self::Alibaba, Self::Huawei, Self::Baidu];

    pub(crate) fn provider(self) -> &'static str {
        match self {
            Self::Alibaba => "alicloud",
            Self::Huawei => "huaweicloud",
            Self::Baidu => "baiducloud",
        }
    }
}

impl Target {
    /// The dialect that this target is, unless it is Terraform.
    pub fn dialect(self) -> Option<Dialect> {
        match self {
            Self::Terraform => None,
            Self::Ros => Some(Dialect::Ros),
            Self::Tosca => Some(Dialect::Tosca),
            Self::Cos => Some(Dialect::Cos),
        }
    }

    /// The cloud that the result runs on. Only Terraform has a choice, and stays on the source's by default.
    pub(crate) fn cloud(self, from: Cloud, chosen: Option<Cloud>) -> Cloud {
        self.dialect().and_then(Dialect::cloud).or(chosen).unwrap_or(from)
    }
}

impl From<Dialect> for Target {
    fn from(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Ros => Self::Ros,
            Dialect::Tosca => Self::Tosca,
            Dialect::Cos => Self::Cos,
            Dialect::Terraform => Self::Terraform,
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ros => "ROS",
            Self::Tosca => "AOS",
            Self::Cos => "COS",
            Self::Terraform => "Terraform",
        })
    }
}

impl fmt::Display for Cloud {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Alibaba => "Alibaba Cloud",
            Self::Huawei => "Huawei Cloud",
            Self::Baidu => "Baidu AI Cloud",
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dialect() {
            Some(dialect) => dialect.fmt(f),
            None => f.write_str("Terraform"),
        }
    }
}

/// A set of resource types. Every stack uses one; mapping changes which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Vocabulary {
    Ros,
    Aos,
    Cos,
    /// The COS format dated 2019-08-07, which gives the same type names other properties.
    Cos2019,
    Provider(Cloud),
}

impl Vocabulary {
    /// The vocabulary of a result for `target`; `cloud` matters to Terraform alone.
    pub(crate) fn of(target: Target, cloud: Cloud) -> Self {
        match target {
            Target::Terraform => Self::Provider(cloud),
            Target::Ros => Self::Ros,
            Target::Tosca => Self::Aos,
            Target::Cos => Self::Cos,
        }
    }

    pub(crate) fn cloud(self) -> Cloud {
        match self {
            Self::Ros => Cloud::Alibaba,
            Self::Aos => Cloud::Huawei,
            Self::Cos | Self::Cos2019 => Cloud::Baidu,
            Self::Provider(cloud) => cloud,
        }
    }

    /// Whether a conversion to `target` is of a dialect to itself, which only writes it anew.
    pub(crate) fn stays_as_written(self, target: Self) -> bool {
        self == target && self.language() != Target::Terraform
    }

    /// The language in which this vocabulary is written.
    pub(crate) fn language(self) -> Target {
        match self {
            Self::Ros => Target::Ros,
            Self::Aos => Target::Tosca,
            Self::Cos | Self::Cos2019 => Target::Cos,
            Self::Provider(_) => Target::Terraform,
        }
    }
}

impl fmt::Display for Vocabulary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Provider(cloud) => write!(f, "the {} provider", cloud.provider()),
            _ => self.language().fmt(f),
        }
    }
}
