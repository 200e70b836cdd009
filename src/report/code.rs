//! Every kind of finding: the one source of `Code`, `stackshift explain` and `docs/reference/findings.md`.
//!
//! To add one, put an entry among those of its severity, and write the page again with
//! `UPDATE_DOCS=1 cargo test --test cli explain`. `run` is a shell command and `on` its
//! standard input; a test runs each example and expects its code.

use super::Severity;
use super::explain::{Explanation, codes};

impl Code {
    pub fn name(self) -> &'static str {
        EXPLANATIONS[self as usize].code
    }

    pub fn severity(self) -> Severity {
        EXPLANATIONS[self as usize].severity
    }
}

/// One for each code of a [`Finding`](crate::Finding), the most severe first.
pub fn explanations() -> Vec<&'static Explanation> {
    let mut all: Vec<_> = EXPLANATIONS.iter().collect();
    all.sort_by_key(|explanation| std::cmp::Reverse(explanation.severity));
    all
}

codes! {
    Unreadable = "unreadable", Error {
        cause: "A file could not be read or written.",
        run: "stackshift check no-such-file.yml",
        on: "",
        remedy: "Check the path and its permissions. An existing result is replaced only with `--force`, \
            an edited one only with `--discard-edits`, and an input never.",
    }
    Syntax = "syntax", Error {
        cause: "The file is not YAML or JSON, its encoding cannot be detected, or it has a character that only looks \
            right, such as a full-width colon.",
        run: "stackshift check -",
        on: "Resources: {Net: [}",
        remedy: "Fix the text at the place shown.",
    }
    NotATemplate = "not-a-template", Error {
        cause: "The dialect cannot be detected from the content. Within a folder, such a file is skipped \
            instead.",
        run: "stackshift check -",
        on: "Outputs: {Answer: {Value: 42}}",
        remedy: "Add the dialect's version key, or name the dialect of a fragment with `--from`.",
    }
    Malformed = "malformed", Error {
        cause: "A key is missing, or its value has the wrong shape.",
        run: "stackshift check -",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Resources: {Net: {Properties: {}}}",
        remedy: "Give the key the shape that the message names. A wrong indentation is a common cause.",
    }
    UndefinedName = "undefined-name", Error {
        cause: "A reference names something that the template does not declare.",
        run: "stackshift check -",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Outputs: {Home: {Value: !Sub 'cd ${HOME}'}}",
        remedy: "Declare the name or fix its spelling. In `Fn::Sub`, write a shell variable as `${!NAME}`.",
    }
    DuplicateName = "duplicate-name", Error {
        cause: "Two declarations share a name, so a reference could mean either.",
        run: "stackshift check -",
        on: "
            Parameters: {Net: {Type: String}}
            Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}",
        remedy: "Rename one of them.",
    }
    UnknownFunction = "unknown-function", Error {
        cause: "The dialect has no such function, or a text that starts with `!` is not in quotes.",
        run: "stackshift check -",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Outputs: {Name: {Value: {'Fn::Jion': ['-', [a, b]]}}}",
        remedy: "Fix the spelling, use a function of this dialect, or put the text in quotes.",
    }
    WrongArguments = "wrong-arguments", Error {
        cause: "A call has the wrong number or kind of arguments, or always fails.",
        run: "stackshift check -",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Outputs: {Name: {Value: !Join ['-']}}",
        remedy: "Give the arguments that the message asks for.",
    }
    Cycle = "cycle", Error {
        cause: "Resources, conditions or locals depend on themselves.",
        run: "stackshift check -",
        on: "
            Resources:
              A: {Type: 'ALIYUN::ECS::VPC', DependsOn: B}
              B: {Type: 'ALIYUN::ECS::VPC', DependsOn: A}",
        remedy: "Remove one of the references or dependencies that the message lists.",
    }
    BadProject = "bad-project", Error {
        cause: "A stack of a project cannot be converted as the project file asks.",
        run: "echo '{}' > ids.yml\n\
            echo '{version: 1, cloud: huawei, stacks: {net: {template: net.yml, environments: {prod: {import: ids.yml}}}}}' > project.yml\n\
            (cat > net.yml; stackshift project project.yml -o out)",
        on: "Resources: {Network: {Type: 'ALIYUN::ECS::VPC'}}",
        remedy: "Change its entry, or take it out of the project and convert it by itself.",
    }
    BadParameter = "bad-parameter", Error {
        cause: "A given value matches no parameter, or breaks its type or constraints.",
        run: "stackshift check - -p Servers=many",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Servers: {Type: Number}}",
        remedy: "Fix the name or the value in `--param` or `--params`. Names are those of the source.",
    }
    RuleViolated = "rule-violated", Error {
        cause: "`eval` finds one of the template's rules false.",
        run: "stackshift eval - -p Stage=test",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Stage: {Type: String}}
            Rules: {Live: {Assertions: [{Assert: !Equals [!Ref Stage, prod]}]}}",
        remedy: "Give parameter values that the rule accepts.",
    }
    LimitExceeded = "limit-exceeded", Error {
        cause: "The file exceeds one of the limits on size, nesting and expansion.",
        run: "for n in $(seq 500); do echo '  L'$n': {Value: [!Ref L'$((n - 1))']}'; done > chain\n\
            (echo 'Locals:'; echo '  L0: {Value: 0}'; cat chain) | stackshift check - --from ros",
        on: "",
        remedy: "The message names the limit. Shorten what it points at, or split the template.",
    }
    BadImport = "bad-import", Error {
        cause: "`--import` does not suit the template or the route. This is wrong usage, with exit status 2.",
        run: "echo 'Net: vpc-1' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml --cloud huawei",
        on: "
            Resources:
              Net: {Type: 'ALIYUN::ECS::VPC'}",
        remedy: "Convert to Terraform on the template's own cloud, without `--keep-in-ros` or `--rfs`.",
    }
    Internal = "internal", Error {
        cause: "The result failed stackshift's own last check, as it would with a reference to a resource \
            that was left out. No template is known to cause it.",
        run: "",
        on: "",
        remedy: "Report it with the template. Until it is fixed, take out the declaration that the finding \
            points at and convert the rest.",
    }
    UnmappedType = "unmapped-type", Loss {
        cause: "No rule converts the type to the target, so the resource is dropped. What it supplied becomes \
            required inputs.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Resources: {Plan: {Type: 'Custom::AddressPlan'}}",
        remedy: "Create the resource by hand and supply the new inputs, or write a rule for the type and \
            pass `--catalog DIR`. `stackshift types` lists what converts; from ROS to its own provider, \
            `--keep-in-ros` may keep it as a stack.",
    }
    UnmappedProperty = "unmapped-property", Loss {
        cause: "The property has no counterpart, and is left out.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Properties: {Descripton: Shared by all teams}",
        remedy: "Fix a misspelt name in the source. Otherwise set the equivalent at the `TODO(stackshift)` \
            comment, or decide that you can do without it.",
    }
    UnmappedAttribute = "unmapped-attribute", Loss {
        cause: "The target does not expose the attribute, which becomes a required input. An output that \
            alone would need the input is left out.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}
            Outputs: {Owner: {Value: !GetAtt Net.Owner}}",
        remedy: "Supply the input, or replace it in the result by a look-up.",
    }
    UnmappedKey = "unmapped-key", Loss {
        cause: "A key of a declaration is unknown or has no counterpart, and is left out.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                DependOn: Other",
        remedy: "Fix a misspelt key in the source. Otherwise add its effect to the result by hand.",
    }
    UnsupportedExpression = "unsupported-expression", Loss {
        cause: "The target cannot compute the value, which becomes a required input.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Outputs: {Peer: {Value: {'Fn::GetStackOutput': [network, VpcId]}}}",
        remedy: "Supply the input, or write the expression by hand. If it reads only parameters, `--param` \
            may let it be computed.",
    }
    UnsupportedFeature = "unsupported-feature", Loss {
        cause: "The target lacks something that the template uses.",
        run: "stackshift convert - --to cos",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Outputs: {Answer: {Value: 42}}",
        remedy: "Do without it, or choose a target that has it. Terraform supports the most.",
    }
    InvalidValue = "invalid-value", Loss {
        cause: "The target refuses the value, which becomes a required input, or it refuses one of a \
            parameter's choices.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources:
              Web:
                Type: ALIYUN::ECS::Instance
                Properties: {InstanceType: ecs.g6.large, ImageId: ubuntu_22_04_x64_20G_alibase_20240101.vhd, InternetChargeType: PayByMood}",
        remedy: "Supply a value that the target accepts, or fix the source.",
    }
    MissingValue = "missing-value", Loss {
        cause: "The target needs a value that the source, or a dropped resource, does not give. It becomes \
            a required input. An output that alone would need the input is left out.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Resources: {Plan: {Type: 'Custom::AddressPlan'}}
            Outputs: {Block: {Value: !GetAtt Plan.Block}}",
        remedy: "Supply the input when you deploy. The Markdown report lists all such inputs.",
    }
    DroppedResource = "dropped-resource", Loss {
        cause: "The type converts, but the target cannot express this resource.",
        run: "stackshift convert - --to tosca",
        on: "
            Parameters: {Copies: {Type: Number}}
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Count: !Ref Copies",
        remedy: "Remove the cause that the message names, often by giving a parameter with `--param`, or \
            create the resource by hand.",
    }
    Closed = "closed", Loss {
        cause: "An access restriction could not be carried over, so what it protected is closed or dropped. The \
            result is never more open than the source.",
        run: "stackshift convert - --to terraform --cloud huawei",
        on: "
            Resources:
              Inner: {Type: 'ALIYUN::ECS::VSwitch', Properties: {CidrBlock: 10.0.0.0/24}}
              Guard:
                Type: ALIYUN::VPC::NetworkAclAssociation
                Properties: {NetworkAclId: nacl-1, Resources: [{ResourceId: !Ref Inner}]}",
        remedy: "Build the restriction on the target by hand, and only then open what it protected.",
    }
    WouldCreate = "would-create", Loss {
        cause: "With `--import`: a resource is not imported, so `apply` would create it.",
        run: "echo '{}' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml",
        on: "
            Resources:
              Net: {Type: 'ALIYUN::ECS::VPC'}",
        remedy: "If it exists, list it in an import file or write its `import` block. Else decide whether \
            you want it created.",
    }
    WouldReplace = "would-replace", Loss {
        cause: "With `--import`: an argument that cannot change differs, or comes from a new resource, so \
            `apply` would destroy an imported resource and create it again.",
        run: "echo 'Group: sg-1' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml",
        on: "
            Resources:
              Net: {Type: 'ALIYUN::ECS::VPC'}
              Group: {Type: 'ALIYUN::ECS::SecurityGroup', Properties: {VpcId: !Ref Net}}",
        remedy: "Import the resource that the message names, or give the running stack's parameter values.",
    }
    ImportConflict = "import-conflict", Loss {
        cause: "With `--import`: the result does not fit what runs, so the plan fails, two addresses manage \
            one object, or running copies stay unmanaged.",
        run: "echo '{Net: vpc-1, Twin: vpc-1}' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml",
        on: "
            Resources:
              Net: {Type: 'ALIYUN::ECS::VPC'}
              Twin: {Type: 'ALIYUN::ECS::VPC'}",
        remedy: "Give the parameter values of the running stack, or correct the import file.",
    }
    TargetLimit = "target-limit", Loss {
        cause: "The result exceeds a limit of the target service.",
        run: "stackshift convert - --to terraform --cloud huawei",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Properties: {CidrBlock: 30.0.0.0/16}",
        remedy: "Bring the source within the limit that the message names, or split the template.",
    }
    SourceAddress = "source-address", Loss {
        cause: "A script that moves to another cloud names the metadata service, or an internal mirror or \
            endpoint, of its old one. Only an address with a certain twin on the new cloud is rewritten.",
        run: "stackshift convert - --to terraform --cloud huawei",
        on: "
            Resources:
              Web:
                Type: ALIYUN::ECS::Instance
                Properties: {UserData: curl http://100.100.100.200/latest/meta-data/owner-account-id}",
        remedy: "Edit that line of the script in the result.",
    }
    SourceHost = "source-host", Warning {
        cause: "A script that moves to another cloud names a public mirror or endpoint of its old one. That \
            still answers, over the internet.",
        run: "stackshift convert - --to terraform --cloud huawei",
        on: "
            Resources:
              Web:
                Type: ALIYUN::ECS::Instance
                Properties: {UserData: curl https://mirrors.aliyun.com/pypi/simple}",
        remedy: "Check that the server can reach the internet, or edit that line of the script in the result.",
    }
    EnvironmentValue = "environment-value", Loss {
        cause: "An environment of a project gives a parameter a value that the shared module cannot take.",
        run: "echo 'Size: ecs.g6.xlarge' > prod.yml\n\
            echo '{version: 1, cloud: huawei, stacks: {web: {template: net.yml, environments: {prod: {params: prod.yml}}}}}' > project.yml\n\
            (cat > net.yml; stackshift project project.yml -o out)",
        on: "
            Parameters: {Size: {Type: String, Default: ecs.g6.large}}
            Resources: {Web: {Type: 'ALIYUN::ECS::Instance', Properties: {InstanceType: !Ref Size}}}",
        remedy: "Set the variable that the help names, or give the value in the `params` of the stack.",
    }
    ManualStep = "manual-step", Loss {
        cause: "The resource is in the result, but does not work until a person does something outside it.",
        run: "stackshift convert - --to terraform --cloud huawei",
        on: "Resources: {Zone: {Type: 'ALIYUN::DNS::Domain', Properties: {DomainName: example.com}}}",
        remedy: "Do what the message names, before or after the first deployment.",
    }
    OverriddenKey = "overridden-key", Loss {
        cause: "A key occurs twice in one map with different values, and only the last is converted.",
        run: "stackshift check -",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Properties: {VpcName: first, VpcName: second}",
        remedy: "Delete the one that is not meant, or merge the two.",
    }
    AssumedEncoding = "assumed-encoding", Warning {
        cause: "A file is not UTF-8 and has no byte order mark. Judging by its bytes, it is read as GBK, Big5 \
            or Windows-1252.",
        run: "printf 'ROSTemplateFormatVersion: 2015-09-01\\nDescription: \\262\\342\\312\\324\\n' | stackshift check -",
        on: "",
        remedy: "Check the texts in the result, and save the file as UTF-8.",
    }
    RepeatedKey = "repeated-key", Warning {
        cause: "A key occurs twice in one map, with the same value.",
        run: "stackshift check -",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Properties: {VpcName: shop, VpcName: shop}",
        remedy: "Delete one of them, or fix it if another key was meant.",
    }
    UnmatchedKey = "unmatched-key", Warning {
        cause: "An entry of the `--map` file matches no value of the template, and has no effect.",
        run: "echo '{version: 1, zones: {cn-hangzhou-x: cn-east-3a}}' > map.yml\n\
            stackshift convert - --to terraform --cloud huawei --map map.yml",
        on: "Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}",
        remedy: "Fix the key or its section, or delete it. `--emit-map` lists the keys that are looked up.",
    }
    UnknownKey = "unknown-key", Warning {
        cause: "`check` finds a key that the dialect does not have.",
        run: "stackshift check -",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                DependOn: Other",
        remedy: "Fix the spelling or the indentation, or delete the key.",
    }
    UnknownType = "unknown-type", Warning {
        cause: "`check` finds a type that is in no published list.",
        run: "stackshift check -",
        on: "Resources: {Net: {Type: 'ALIYUN::ECS::VCP'}}",
        remedy: "Fix the spelling. A type that is newer than the catalog passes unchanged to its own \
            dialect.",
    }
    UnknownProperty = "unknown-property", Warning {
        cause: "`check` finds a property that the type is not known to have.",
        run: "stackshift check -",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Properties: {CidrBlok: 10.0.0.0/16}",
        remedy: "Fix the spelling or delete the property. A conversion to another target loses it.",
    }
    UnknownAttribute = "unknown-attribute", Warning {
        cause: "`check` finds an attribute that the type is not known to have.",
        run: "stackshift check -",
        on: "
            Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}
            Outputs: {Id: {Value: !GetAtt Net.VpcID}}",
        remedy: "Fix the spelling. A conversion to another target makes it a required input.",
    }
    MissingProperty = "missing-property", Warning {
        cause: "`check` finds that a required property is not given.",
        run: "stackshift check -",
        on: "Resources: {Subnet: {Type: 'ALIYUN::ECS::VSwitch'}}",
        remedy: "Give the property.",
    }
    UndeclaredParameter = "undeclared-parameter", Warning {
        cause: "A COS template refers to a name that it does not declare, which is taken as a required \
            input.",
        run: "stackshift check -",
        on: "
            resources:
              web: {type: 'BCE::BCC::Instance', properties: {imageId: {Ref: image}}}",
        remedy: "Declare the parameter to give it a type, or fix the spelling.",
    }
    UnusableDefault = "unusable-default", Warning {
        cause: "The default breaks a constraint, a rule or the target's schema, so a value is required.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Servers: {Type: Number, Default: 0, MinValue: 1}}",
        remedy: "Fix the default, or give a value with `--param` or when you deploy.",
    }
    Unconfirmed = "unconfirmed", Warning {
        cause: "The vendor's documents disagree or are silent on what this means.",
        run: "stackshift check -",
        on: "
            ROSTemplateFormatVersion: '2020-01-01'
            Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}",
        remedy: "Compare the interpretation that the message states with what the source deploys.",
    }
    DerivedRule = "derived-rule", Warning {
        cause: "The rule for the data source only matches names in two schemas, so its filters may differ.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources: {Vaults: {Type: 'DATASOURCE::HBR::Vaults'}}
            Outputs: {Ids: {Value: !GetAtt Vaults.VaultIds}}",
        remedy: "Compare the data source with the provider's manual.",
    }
    FixedParameter = "fixed-parameter", Warning {
        cause: "The target needs a constant here, so the parameter's present value is written in.",
        run: "stackshift convert - --to tosca",
        on: "
            Parameters: {Copies: {Type: Number, Default: 2}}
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Count: !Ref Copies",
        remedy: "Choose the value with `--param`, and convert again whenever it changes.",
    }
    NewInput = "new-input", Warning {
        cause: "The result asks for a value that the source's service knew, or for a secret.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Outputs: {Name: {Value: !Ref 'ALIYUN::StackName'}}",
        remedy: "Supply the input when you deploy. A pseudo parameter can also be given with `--param`.",
    }
    SecretExposure = "secret-exposure", Warning {
        cause: "The target does not hide a secret as the source did.",
        run: "stackshift convert - --to cos",
        on: "
            Parameters: {Name: {Type: String, NoEcho: true}}
            Resources: {Web: {Type: 'ALIYUN::ECS::Instance', Properties: {InstanceName: !Ref Name}}}",
        remedy: "Limit who can read the stack or its state, or pass the secret another way.",
    }
    ConstraintDropped = "constraint-dropped", Warning {
        cause: "The result does not check this constraint.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Name: {Type: String, AllowedPattern: '[a-z]+(?<!tmp)'}}",
        remedy: "Check the value before you deploy.",
    }
    ApproximateExpression = "approximate-expression", Warning {
        cause: "The value may be spelled or ordered differently.",
        run: "stackshift convert - --to terraform",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Settings: {Type: Json, Default: {b: 1, a: 2}}}
            Outputs: {Line: {Value: !Sub 'settings=${Settings}'}}",
        remedy: "Nothing, if a JSON parser reads the value. If its exact text matters, pass it as a string.",
    }
    ApproximateValue = "approximate-value", Warning {
        cause: "The target's counterpart is similar, but not equal.",
        run: "stackshift convert - --to terraform --cloud huawei",
        on: "
            Resources:
              Web:
                Type: ALIYUN::ECS::Instance
                Properties: {ImageId: aliyun_3_x64_20G_alibase_20240528.vhd}",
        remedy: "Read the message, and edit the result if the difference matters.",
    }
    Chosen = "chosen", Warning {
        cause: "The target needs a value that the source leaves open, and one was chosen.",
        run: "stackshift convert - --to tosca",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Size: {Type: Number}}
            Outputs: {Size: {Value: !Ref Size}}",
        remedy: "Give the value in the source, or edit the result, to choose otherwise.",
    }
    Lookup = "lookup", Warning {
        cause: "The value comes from a data source, which Terraform reads on every plan.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources:
              Web:
                Type: ALIYUN::ECS::Instance
                Properties: {InstanceType: ecs.g6.large, ImageId: ubuntu_22}",
        remedy: "Write the value in, or add `ignore_changes`, if it must not change.",
    }
    ImportMismatch = "import-mismatch", Warning {
        cause: "The import file and the template disagree, or may: on a name, an id, a status, a count or a \
            condition.",
        run: "echo '{Net: vpc-1, Old: vpc-2}' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml",
        on: "
            Resources:
              Net: {Type: 'ALIYUN::ECS::VPC'}",
        remedy: "Use the template and the parameter values of the running stack, and a fresh list of its \
            resources.",
    }
    NotRepeated = "not-repeated", Warning {
        cause: "With `--import`: a script, a wait for a script or a purchase order is left out, so that it cannot happen \
            again.",
        run: "echo '{}' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml",
        on: "
            Resources:
              Setup:
                Type: ALIYUN::ECS::RunCommand
                Properties: {Type: RunShellScript, CommandContent: mkfs /dev/vdb, InstanceIds: [i-1]}",
        remedy: "Nothing, if it has done its work. A server that you add later does not get it.",
    }
    ChangesIgnored = "changes-ignored", Warning {
        cause: "`ignore_changes` hides later changes to an argument that the provider reads back in another \
            form, or where it may be unset. With `--import`, it also hides those that an import does not \
            return, or whose change would restart or rebuild a server.",
        run: "echo 'Login: null' > ids.yml\n\
            stackshift convert - --to terraform --import ids.yml",
        on: "
            Resources:
              Login:
                Type: ALIYUN::RDS::Account
                Properties: {DBInstanceId: rm-1, AccountName: shop, AccountPassword: Secret-1}",
        remedy: "To change one later, take it out of `ignore_changes`, and read the plan.",
    }
    Remainder = "remainder", Warning {
        cause: "With `--remainder`, what the target dialect would lose is written as Terraform.",
        run: "stackshift convert - --to cos --remainder rest",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                Properties: {CidrBlock: 10.0.0.0/16}",
        remedy: "Follow the `README.md` of the remainder. It gives the steps, and what to pass from each to the next.",
    }
    Retained = "retained", Warning {
        cause: "A retained resource has `prevent_destroy`, which blocks a destroy where the source would \
            keep the resource and go on.",
        run: "stackshift convert - --to terraform",
        on: "
            Resources:
              Net:
                Type: ALIYUN::ECS::VPC
                DeletionPolicy: Retain",
        remedy: "Before a destroy, replace its block by a `removed` block with `destroy = false`.",
    }
    Cosmetic = "cosmetic", Note {
        cause: "Console layout or a translation is left out.",
        run: "stackshift convert - --to terraform -v",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Zone: {Type: String, AssociationProperty: 'ALIYUN::ECS::Instance::ZoneId'}}",
        remedy: "No action is needed.",
    }
    NoEffect = "no-effect", Note {
        cause: "The key is read, and changes nothing.",
        run: "stackshift convert - --to terraform -v",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Mappings: {Sizes: {small: {Disk: 40}}}",
        remedy: "No action is needed; you may delete it from the source.",
    }
    Equivalent = "equivalent", Note {
        cause: "The target has another name or form for the same thing, and that was chosen.",
        run: "stackshift convert - --to terraform --cloud huawei -v",
        on: "
            Resources:
              Web:
                Type: ALIYUN::ECS::Instance
                Properties: {InstanceType: ecs.g6.large, ImageId: ubuntu_22_04_x64_20G_alibase_20240101.vhd}",
        remedy: "No action is needed. `--map` chooses otherwise.",
    }
    DefaultWritten = "default-written", Note {
        cause: "A default of the source is written out, as the target's differs.",
        run: "stackshift convert - --to terraform --cloud huawei -v",
        on: "Resources: {Firewall: {Type: 'ALIYUN::ECS::SecurityGroup'}}",
        remedy: "No action is needed. Deleting the value from the result changes what is deployed.",
    }
    Renamed = "renamed", Note {
        cause: "An input or output has another name, as its own is reserved, taken or not allowed.",
        run: "stackshift convert - --to terraform -v",
        on: "
            ROSTemplateFormatVersion: '2015-09-01'
            Parameters: {Version: {Type: String}}
            Outputs: {Release: {Value: !Ref Version}}",
        remedy: "Use the new name in whatever sets the input or reads the output.",
    }
}
