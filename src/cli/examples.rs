//! What `--help` and the man page show after the options. Tests run every example.

pub const OVERVIEW: &str = "\
Examples:
  stackshift convert web.yml --to terraform -o web
  stackshift check templates --to terraform
  stackshift explain unmapped-type

Exit status:
  0  done
  1  an input failed, or a file could not be read or written
  2  wrong usage
  3  done, with findings at or above --fail-on, or with a plan that is not safe
  4  --diff has found a change";
pub const CONVERT: &str = "\
Examples:
  stackshift convert web.yml --to terraform -o web --report web.md
  stackshift convert web.yml --to terraform --cloud huawei -o web-huawei
  stackshift convert templates --to terraform -o out --report report.json
  cat web.yml | stackshift convert - --to tosca";
pub const PROJECT: &str = "\
Examples:
  stackshift project estate/project.yml -o infra --report infra.md
  stackshift project estate/project.yml -o infra --diff";
pub const CHECK: &str = "\
Examples:
  stackshift check web.yml
  stackshift check templates --report findings.sarif
  stackshift check templates --to terraform";
pub const EVAL: &str = "\
Examples:
  stackshift eval web.yml -p Servers=3";
pub const CHECK_PLAN: &str = "\
Examples:
  stackshift check-plan plan.json --allow alicloud_eip_address.spare";
pub const SAVE_SCRIPT: &str = "\
Examples:
  stackshift save-script > save-stacks.sh";
pub const TYPES: &str = "\
Examples:
  stackshift types --from ros --to terraform --cloud huawei";
pub const EXPLAIN: &str = "\
Examples:
  stackshift explain unmapped-property";
pub const COMPLETIONS: &str = "\
Examples:
  stackshift completions bash > stackshift.bash
  stackshift completions zsh > _stackshift";
pub const MAN: &str = "\
Examples:
  stackshift man > stackshift.1";
