# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ROCKETMQ5::Account:
    to: alicloud_rocketmq_account
    derived: true
    properties:
      AccountStatus: account_status
      InstanceId: instance_id
      Password: password
      Username: username
    attributes:
      AccountStatus: account_status
      Password: password
      Username: username
  ALIYUN::ROCKETMQ5::Acl:
    to: alicloud_rocketmq_acl
    derived: true
    properties:
      Actions: actions
      Decision: decision
      InstanceId: instance_id
      IpWhitelists: ip_whitelists
      ResourceName: resource_name
      ResourceType: resource_type
      Username: username
    attributes:
      Actions: actions
      Decision: decision
      InstanceId: instance_id
      IpWhitelists: ip_whitelists
      ResourceName: resource_name
      ResourceType: resource_type
      Username: username
