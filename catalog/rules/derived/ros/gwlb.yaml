# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::GWLB::Listener:
    to: alicloud_gwlb_listener
    derived: true
    properties:
      ListenerDescription: listener_description
      LoadBalancerId: load_balancer_id
      ServerGroupId: server_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      ListenerDescription: listener_description
      LoadBalancerId: load_balancer_id
      ServerGroupId: server_group_id
      ListenerId: id
      Ref: id
  ALIYUN::GWLB::ServerGroup:
    to: alicloud_gwlb_server_group
    derived: true
    properties:
      Protocol: protocol
      ResourceGroupId: resource_group_id
      Scheduler: scheduler
      ServerGroupName: server_group_name
      ServerGroupType: server_group_type
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      VpcId: vpc_id
    attributes:
      CreateTime: create_time
      Protocol: protocol
      ResourceGroupId: resource_group_id
      Scheduler: scheduler
      ServerGroupName: server_group_name
      ServerGroupType: server_group_type
      VpcId: vpc_id
      ServerGroupId: id
      Ref: id
