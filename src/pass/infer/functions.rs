//! The types of the results of Terraform's functions.

use crate::ir::{Function, Type};

/// `args` are the types of the arguments.
pub fn result_type(function: Function, args: &[Type]) -> Type {
    use Function::*;
    let first = args.first().cloned().unwrap_or(Type::NEVER);
    let elements = || Type::union_of(args.iter().map(Type::element));
    match function {
        ToString => Type::STRING.nullable_if(first.nullable),
        ToNumber if first.is_number() => first,
        ToNumber => Type::NUMBER.nullable_if(first.nullable),
        ToBool => Type::BOOL.nullable_if(first.nullable),
        AllTrue | AnyTrue | Contains | StartsWith | EndsWith | StrContains | IsSensitive => Type::BOOL,
        Ceil | Floor | Index | Length | ParseInt | Signum | TimeCmp => Type::INTEGER,
        Abs | Max | Min | Remainder if args.iter().all(|arg| *arg == Type::INTEGER) => Type::INTEGER,
        Abs | Log | Max | Min | Pow | Remainder | Sum => Type::NUMBER,
        CidrSubnets | Compact | FormatList | Keys | Sort | Split => Type::list(Type::STRING),
        Range => Type::list(Type::NUMBER),
        NonSensitive => first,
        ToSet => Type::list(first.element()).nullable_if(first.nullable),
        Distinct | MatchKeys | Reverse | SetSubtract | Slice | Values => Type::list(first.element()),
        CoalesceList | Concat | SetIntersection | SetUnion => Type::list(elements()),
        ChunkList => Type::list(first),
        SetProduct => Type::list(Type::list(elements())),
        Flatten => Type::list(leaf(first.element())),
        Element => first.element(),
        One => first.element().nullable_if(true),
        Lookup => first.element().union(args.get(2).unwrap_or(&Type::NEVER)),
        Coalesce => Type::union_of(args.iter().cloned()).non_null(),
        Merge => Type::map(elements()),
        ZipMap => Type::map(args.get(1).map_or(Type::ANY, Type::element)),
        Transpose => Type::map(Type::list(Type::STRING)),
        Group => Type::map(Type::list(Type::ANY)),
        CsvDecode | RegexAll => Type::list(Type::ANY),
        JsonDecode | YamlDecode => Type::ANY.nullable_if(true),
        Regex => Type::ANY,
        _ => Type::STRING,
    }
}

fn leaf(ty: Type) -> Type {
    if ty.is_list() { leaf(ty.element()) } else { ty }
}
