//! Terraform's built-in functions, with Terraform's own rules for null and for errors.

macro_rules! functions {
    ($($(#[$doc:meta])* $variant:ident),* $(,)?) => {
        /// A function whose arguments already have the types that it declares.
        ///
        /// The IR has no sets. A function that gives one gives a list in the set's order instead.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Function {
            $($(#[$doc])* $variant),*
        }

        impl Function {
            const ALL: &[(&str, Self)] = &[$((stringify!($variant), Self::$variant)),*];
        }
    };
}

functions! {
    Abs, AllTrue, AnyTrue, Base64Decode, Base64Encode, Base64Gzip, Base64Sha256, Base64Sha512, Basename, Bcrypt,
    Ceil, Chomp, ChunkList, CidrHost, CidrNetmask, CidrSubnet, CidrSubnets, Coalesce, CoalesceList, Compact,
    Concat, Contains, CsvDecode, Dirname, Distinct, Element, EndsWith, Flatten, Floor, Format, FormatDate,
    FormatList, Indent, Index, IsSensitive, Join, JsonDecode, JsonEncode, Keys, Length, Log, Lookup, Lower,
    MatchKeys, Max, Md5, Merge, Min, NonSensitive, One, ParseInt, PlanTimestamp, Pow, Range, Regex, RegexAll,
    Replace, Reverse, RsaDecrypt, SetIntersection, SetProduct, SetSubtract, SetUnion, Sha1, Sha256, Sha512,
    Signum, Slice, Sort, Split, StartsWith, StrContains, StrRev, Substr, Sum, TextDecodeBase64,
    TextEncodeBase64, TimeAdd, TimeCmp, Timestamp, Title, ToBool, ToNumber, ToSet, ToString, Transpose, Trim,
    TrimPrefix, TrimSpace, TrimSuffix, Upper, UrlEncode, Uuid, UuidV5, Values, YamlDecode, YamlEncode, ZipMap,
    /// The operator `%`, whose result has the sign of the dividend.
    Remainder,
    /// A `for` expression with `...`: from a list of `[key, value]` to a map of lists.
    Group,
}

impl Function {
    /// The function that Terraform code calls by `name`.
    pub fn named(name: &str) -> Option<Self> {
        let found = Self::callable().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, function)| *function).filter(|_| !name.contains(char::is_uppercase))
    }

    /// The names of all that can be called.
    pub fn names() -> impl Iterator<Item = String> {
        Self::callable().map(|(name, _)| name.to_lowercase())
    }

    fn callable() -> impl Iterator<Item = &'static (&'static str, Self)> {
        Self::ALL.iter().filter(|(_, function)| !matches!(function, Self::Remainder | Self::Group))
    }

    pub fn name(self) -> String {
        Self::ALL[self as usize].0.to_lowercase()
    }

    /// Whether each run gives another result.
    pub fn is_random(self) -> bool {
        matches!(self, Self::Bcrypt | Self::PlanTimestamp | Self::Timestamp | Self::Uuid)
    }

    pub fn gives_set(self) -> bool {
        matches!(self, Self::ToSet | Self::SetIntersection | Self::SetSubtract | Self::SetUnion)
    }
}
