//! Protection against deletion, which resources of many services can have.

use crate::ir::{Expr, Resource};
use crate::map::engine::props::Props;
use crate::map::model::{Extension, Lifter, LowerContext, Readers, Service, fields};
use crate::report::Code;
use crate::route::Cloud;
use crate::route::{Target, Vocabulary};

pub const SERVICE: Service = Service {
    readers: &[(Vocabulary::Ros, ROS), (Vocabulary::Provider(Cloud::Huawei), HUAWEI)],
    passes: &[],
};

const ROS: Readers = &[
    ("ALIYUN::ECS::Instance", usual),
    ("ALIYUN::ECS::InstanceGroup", usual),
    ("ALIYUN::ECS::EIP", usual),
    ("ALIYUN::VPC::EIP", usual),
    ("ALIYUN::VPC::EIPPro", usual),
    ("ALIYUN::ECS::NatGateway", usual),
    ("ALIYUN::VPC::NatGateway", usual),
    ("ALIYUN::SLB::LoadBalancer", usual),
    ("ALIYUN::ALB::LoadBalancer", |lifter, props| read(lifter, props, "DeletionProtectionEnabled")),
    ("ALIYUN::NLB::LoadBalancer", |lifter, props| read(lifter, props, "DeletionProtectionEnabled")),
    ("ALIYUN::ESS::ScalingGroup", |lifter, props| read(lifter, props, "GroupDeletionProtection")),
    ("ALIYUN::RDS::DBInstance", usual),
    ("ALIYUN::RDS::PrepayDBInstance", usual),
    ("ALIYUN::REDIS::Instance", usual),
    ("ALIYUN::REDIS::PrepayInstance", usual),
    ("ALIYUN::CS::ManagedKubernetesCluster", usual),
    ("ALIYUN::CS::KubernetesCluster", usual),
    ("ALIYUN::KMS::Key", usual),
];

const HUAWEI: Readers =
    &[("huaweicloud_elb_loadbalancer", |lifter, props| read(lifter, props, "deletion_protection_enable"))];

struct Protection {
    is_on: Expr,
}

fields!(Protection { is_on: "deletion protection" unless false });

fn usual(lifter: &mut Lifter, props: &mut Props) {
    read(lifter, props, "DeletionProtection");
}

fn read(lifter: &mut Lifter, props: &mut Props, name: &str) {
    if let Some(is_on) =
        lifter.flag(props, name).filter(|is_on| !lifter.has_no_effect(name, is_on, &["false"]))
    {
        lifter.model.extend(lifter.origin, Protection { is_on });
    }
}

impl Extension for Protection {
    /// Uses the type's own argument, or else has Terraform refuse to destroy the resource.
    fn apply(&mut self, resource: &mut Resource, out: &mut LowerContext) {
        let arguments = out.cx.target.cloud().values("deletion_protection");
        if let Some(argument) =
            arguments.and_then(|arguments| arguments.get(resource.type_name.as_str())?.as_str())
        {
            resource.set(argument, self.is_on.take());
        } else if out.cx.target.language() == Target::Terraform && self.is_on.as_bool() == Some(true) {
            let message = "only Terraform refuses to delete this; the cloud's console and API do not";
            out.report(Code::ApproximateValue, self.is_on.span, message);
            resource.retain = Some(self.is_on.take());
        }
    }
}
