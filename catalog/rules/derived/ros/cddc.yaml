# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::CDDC::DedicatedHostGroup:
    to: data.alicloud_cddc_dedicated_host_groups
    derived: true
    properties:
      DedicatedHostGroupId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AllocationPolicy: groups.0.allocation_policy
      BastionInstanceId: groups.0.bastion_instance_id
      CpuAllocateRation: groups.0.cpu_allocate_ration
      CpuAllocatedAmount: groups.0.cpu_allocated_amount
      CpuAllocationRatio: groups.0.cpu_allocation_ratio
      CreateTime: groups.0.create_time
      DedicatedHostGroupDesc: groups.0.dedicated_host_group_desc
      DedicatedHostGroupId: groups.0.id
      DeployType: groups.0.deploy_type
      DiskAllocateRation: groups.0.disk_allocate_ration
      DiskAllocatedAmount: groups.0.disk_allocated_amount
      DiskAllocationRatio: groups.0.disk_allocation_ratio
      DiskUsedAmount: groups.0.disk_used_amount
      DiskUtility: groups.0.disk_utility
      Engine: groups.0.engine
      HostNumber: groups.0.host_number
      HostReplacePolicy: groups.0.host_replace_policy
      InstanceNumber: groups.0.instance_number
      MemAllocateRation: groups.0.mem_allocate_ration
      MemAllocatedAmount: groups.0.mem_allocated_amount
      MemAllocationRatio: groups.0.mem_allocation_ratio
      MemUsedAmount: groups.0.mem_used_amount
      MemUtility: groups.0.mem_utility
      Text: groups.0.text
      VpcId: groups.0.vpc_id
  DATASOURCE::CDDC::DedicatedHostGroups:
    to: data.alicloud_cddc_dedicated_host_groups
    derived: true
    properties:
      Engine: engine
      DedicatedHostGroupId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DedicatedHostGroupIds: ids
      Ref: ids
