//! The outputs of other stacks that a template reads.

use crate::ir::{Expr, Kind, Op, Parameter, ParameterId, ParameterType, Stack, Text, Type};
use crate::pass::Env;
use crate::pass::infer::type_inputs;

/// One `Fn::GetStackOutput`, which has become an input.
pub struct Link {
    pub input: ParameterId,
    /// The stack's name or id, the output's name, and the stack's region or null.
    pub arguments: Vec<Expr>,
}

/// Replaces each call that parameters alone decide. Equal calls share an input.
pub fn to_inputs(stack: &mut Stack) -> Vec<Link> {
    let (env, mut links, mut inputs) = (Env::new(stack), Vec::<Link>::new(), Vec::new());
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            let is_decided = |call: &Expr| env.resources_in(call).is_empty() && !env.varies_by_copy(call);
            let Some(arguments) = node.as_call(Op::StackOutput).filter(|_| is_decided(node)) else { return };
            let arguments: Vec<_> = arguments.iter().map(|argument| env.inline(argument.clone())).collect();
            let position = links.iter().position(|link| link.arguments == arguments).unwrap_or_else(|| {
                let (name, description) = env.name_of_stack_output(&arguments);
                let input = Parameter {
                    description: Some(Text::Plain(description)),
                    ..Parameter::new(name, ParameterType::Untyped, node.span)
                };
                let id = ParameterId::fresh();
                inputs.push((id, input.into()));
                links.push(Link { input: id, arguments });
                links.len() - 1
            });
            node.kind = Kind::Parameter(links[position].input);
        });
    }
    stack.parameters.extend(inputs);
    // The other stack gives what the template takes, and not what the provider does.
    type_inputs(stack, |_| Type::ANY);
    links
}
