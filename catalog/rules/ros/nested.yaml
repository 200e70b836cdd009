version: 1
rules:
  ALIYUN::ROS::Stack:
    code: ros-nested-stack
    lost_attributes: {Ref: a module has no id}

  MODULE::ACS::CS::Provision: &module
    none: it is a module whose template only ROS has; save that and pass --template, or if nothing reads it, --keep-in-ros
  MODULE::ACS::ComputeNest::AckArmsConfig: *module
  MODULE::ACS::ComputeNest::AckOrAcsCluster: *module
  MODULE::ACS::ComputeNest::ClusterHelmApplication: *module
  MODULE::ACS::ComputeNest::EcsSlsConfig: *module
  MODULE::ACS::ComputeNest::FluxGitHelmDeploy: *module
  MODULE::ACS::ComputeNest::FluxOciHelmDeploy: *module
  MODULE::ACS::ComputeNest::VpcAndVSwitch: *module
  MODULE::ACS::FC::RunPythonScript: *module
  MODULE::ACS::OOS::ExecuteAPI: *module
  MODULE::ACS::OOS::ExecuteTemplate: *module
  MODULE::ACS::RAM::TemporaryRole: *module
  MODULE::ACS::ROS::PythonCustomResource: *module
  MODULE::ACS::ROS::PythonCustomResourceCreator: *module
  MODULE::ACS::VPC::EIPs: *module
  MODULE::ACS::VPC::OptionalVpcAndVSwitch: *module
