//! Every kind of finding, with its stable name and its one severity.

use super::Severity;

macro_rules! codes {
    ($($variant:ident = $name:literal, $severity:ident;)*) => {
        /// `docs/findings.md` explains each; a test keeps the two in step.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Unreadable = "unreadable", Error;
    Syntax = "syntax", Error;
    NotATemplate = "not-a-template", Error;
    Malformed = "malformed", Error;
    UndefinedName = "undefined-name", Error;
    DuplicateName = "duplicate-name", Error;
    UnknownFunction = "unknown-function", Error;
    WrongArguments = "wrong-arguments", Error;
    Cycle = "cycle", Error;
    BadParameter = "bad-parameter", Error;
    RuleViolated = "rule-violated", Error;
    LimitExceeded = "limit-exceeded", Error;
    Internal = "internal", Error;

    UnmappedType = "unmapped-type", Loss;
    UnmappedProperty = "unmapped-property", Loss;
    UnmappedAttribute = "unmapped-attribute", Loss;
    UnmappedKey = "unmapped-key", Loss;
    UnsupportedExpression = "unsupported-expression", Loss;
    UnsupportedFeature = "unsupported-feature", Loss;
    InvalidValue = "invalid-value", Loss;
    MissingValue = "missing-value", Loss;
    DroppedResource = "dropped-resource", Loss;
    Closed = "closed", Loss;
    TargetLimit = "target-limit", Loss;

    RepeatedKey = "repeated-key", Warning;
    UnknownKey = "unknown-key", Warning;
    UnknownType = "unknown-type", Warning;
    UnknownProperty = "unknown-property", Warning;
    UnknownAttribute = "unknown-attribute", Warning;
    MissingProperty = "missing-property", Warning;
    UndeclaredParameter = "undeclared-parameter", Warning;
    UnusableDefault = "unusable-default", Warning;
    Unconfirmed = "unconfirmed", Warning;
    DerivedRule = "derived-rule", Warning;
    FixedParameter = "fixed-parameter", Warning;
    NewInput = "new-input", Warning;
    SecretExposure = "secret-exposure", Warning;
    ConstraintDropped = "constraint-dropped", Warning;
    ApproximateExpression = "approximate-expression", Warning;
    ApproximateValue = "approximate-value", Warning;
    Chosen = "chosen", Warning;
    Lookup = "lookup", Warning;
    Retained = "retained", Warning;

    Cosmetic = "cosmetic", Note;
    NoEffect = "no-effect", Note;
    DefaultWritten = "default-written", Note;
    Renamed = "renamed", Note;
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn the_manual_lists_exactly_the_codes_there_are() {
        let rows = include_str!("../../docs/findings.md").lines().filter(|line| line.starts_with("| `"));
        let mut listed: Vec<_> = rows.map(|row| row.split('|').skip(1).take(2).collect::<String>()).collect();
        let mut known: Vec<_> =
            Code::ALL.iter().map(|code| format!(" `{}`  {} ", code.name(), code.severity())).collect();
        listed.sort();
        known.sort();
        assert_eq!(listed, known);
    }
}
