use std::fmt;

use super::Function;

/// An operation on values. Each variant lists its arguments in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `condition, then, otherwise`. Only the chosen branch is evaluated; their types may differ.
    If,
    Not,
    /// Any number of booleans.
    And,
    Or,
    /// Deep equality without conversion, except that `true` is 1 and `false` is 0.
    Equals,
    /// Two numbers.
    Less,
    LessOrEqual,
    /// `value, fallback`: the fallback if the value is null or absent.
    Coalesce,
    IsMap,
    IsString,
    /// A comprehension over a list of one value: its body, for that value. See [`Operands`](super::Operands).
    Let,

    /// The conversions that a service applies to a property's value. A list of one is its item.
    ToString,
    ToNumber,
    ToBool,
    /// A list is kept, JSON text of a list is decoded, and any other value is a list of one.
    ToList,
    /// A value as ROS puts it into text: `True` and `False`, JSON for a collection, nothing for null.
    Print,
    /// Compact JSON, with sorted keys.
    JsonEncode,
    /// Decodes a string (the empty one is null) and keeps any other value.
    JsonDecode,

    /// Any number of strings.
    Concat,
    /// `list, separator`
    Join,
    /// `text, separator`. The empty separator gives the code points.
    Split,
    /// `text, old, new`, all plain text.
    Replace,
    /// `text, pattern, new`: replaces each match of a regular expression; `${1}` in `new` is its first group.
    ReplaceMatches,
    Lower,
    Upper,
    /// `whole number, width`: with zeros in front.
    Pad,
    Base64Encode,
    Base64Decode,
    /// Text, compressed and then in Base64. The exact bytes depend on who compresses it.
    Gzip,
    /// The SHA-1 of a text, in hexadecimal.
    Checksum,
    /// `text, pattern`: whether the regular expression matches anywhere.
    Matches,
    /// `text, pattern`: whether the first match at the start covers the whole text.
    MatchesWhole,

    /// `collection, key`. A miss is an error.
    Index,
    /// `collection, key, default`. A negative index counts from the end, the key `"1:3"` slices,
    /// and a miss or a null gives the default.
    Lookup,
    /// `list or text, start, stop, step`, as in Python; a null bound is open.
    Slice,
    /// Of a list, a map, or text in code points.
    Length,
    /// `value, key`: whether the value is a map with that member.
    Has,
    /// `list, item`
    Contains,
    /// `list, item`: the first position, or null.
    IndexOf,
    /// Any number of lists, joined end to end.
    Append,
    /// A list of lists, joined end to end.
    Flatten,
    /// A list of strings, in the order of their code points.
    Sort,
    /// A list, with its last item first.
    Reverse,
    /// A list of scalars as text, without those that are null or empty.
    Compact,
    /// Any number of maps; the later member wins.
    Merge,
    /// Two maps, merged at every depth.
    DeepMerge,
    /// The integers from 0 up to the argument, without it.
    Range,
    /// The item of a list of one, or null for an empty list.
    Only,

    /// Two or more values of one kind: sums numbers, and concatenates, appends or merges the others.
    Plus,
    /// Two numbers.
    Add,
    Subtract,
    Multiply,
    /// Exact.
    Divide,
    /// Rounds down if both numbers are integers, else is exact.
    Quotient,
    /// Has the sign of the divisor.
    Modulo,
    Floor,
    /// `number, digits`; ties go to the even neighbour.
    Round,
    /// [`Op::Plus`] over a list that is not empty.
    Sum,
    /// Of a list of numbers; null if it is empty or holds null.
    Min,
    Max,

    /// `block, count, host bits`: the first subnets of that size.
    Subnets,
    /// `block, number`: an address within the block.
    Host,

    /// `region`: the ids of its zones.
    Zones,
    /// `format, time zone`: the time of deployment, by `strftime` codes. Mapping to Terraform adds
    /// that time as a third argument, and legalizing leaves one code and an offset in minutes.
    FormatTime,
    /// `stack, output, region`
    StackOutput,
    /// `cores, GiB of memory`: an instance type of that size.
    InstanceType,
    /// `name`: the public image that goes by such a name or pattern.
    PublicImage,
    /// `product code`
    MarketplaceImage,
    /// `name, is secret`: an entry of the cloud's parameter store.
    StoredValue,

    /// The value itself, which a Terraform plan must not show.
    Sensitive,
    /// Marks a property as Terraform blocks. Each argument is a map, or a conditional or a
    /// comprehension that leads to one.
    Blocks,
    /// The first argument that does not fail.
    Try,
    /// Whether the argument does not fail.
    Can,
    /// A function of Terraform, which only Terraform is sure to have.
    Function(Function),
    /// The same, with the items of its last argument as further arguments.
    Spread(Function),
}

impl Op {
    /// Whether the result is null when the first argument is.
    pub fn passes_null(self) -> bool {
        use Op::*;
        matches!(
            self,
            ToString
                | ToNumber
                | ToBool
                | ToList
                | JsonDecode
                | Join
                | Split
                | Replace
                | ReplaceMatches
                | Lower
                | Upper
                | Base64Encode
                | Base64Decode
                | Gzip
                | Checksum
                | Slice
                | Length
                | Min
                | Max
        )
    }

    pub fn is_conversion(self) -> bool {
        matches!(self, Self::ToString | Self::ToNumber | Self::ToBool | Self::ToList)
    }

    /// Whether only the cloud or the clock knows the result.
    pub fn is_lookup(self) -> bool {
        use Op::*;
        matches!(
            self,
            Zones | InstanceType | PublicImage | FormatTime | StackOutput | MarketplaceImage | StoredValue
        )
    }
}

/// In words, for messages: `Base64Encode` is "base64 encode".
impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Function(function) | Self::Spread(function) = self {
            return f.write_str(&function.name());
        }
        f.write_str(&heck::AsSnakeCase(format!("{self:?}")).to_string().replace('_', " "))
    }
}
