version: 1

rules:
  ALIYUN::GWLB::Listener:
    to: alicloud_gwlb_listener
    properties:
      <<: &listener {ListenerDescription: listener_description, LoadBalancerId: load_balancer_id, ServerGroupId: server_group_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {<<: *listener, Ref: id, ListenerId: id}

  ALIYUN::GWLB::ServerGroup:
    to: alicloud_gwlb_server_group
    properties:
      <<: &server_group
        {Protocol: protocol, ResourceGroupId: resource_group_id, Scheduler: scheduler,
         ServerGroupName: server_group_name, ServerGroupType: server_group_type, VpcId: vpc_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      ConnectionDrainConfig:
        to: connection_drain_config
        properties: {ConnectionDrainEnabled: connection_drain_enabled, ConnectionDrainTimeout: connection_drain_timeout}
      HealthCheckConfig:
        to: health_check_config
        properties:
          {HealthCheckEnabled: health_check_enabled, HealthCheckProtocol: health_check_protocol,
           HealthCheckConnectPort: health_check_connect_port, HealthCheckConnectTimeout: health_check_connect_timeout,
           HealthCheckInterval: health_check_interval, HealthCheckDomain: health_check_domain,
           HealthCheckPath: health_check_path, HealthCheckHttpCode: health_check_http_code,
           HealthyThreshold: healthy_threshold, UnhealthyThreshold: unhealthy_threshold}
      Servers:
        to: servers
        properties:
          {ServerId: server_id, ServerType: server_type, ServerIp: server_ip, Port: {inert: GENEVE always uses port 6081}}
    attributes: {<<: *server_group, Ref: id, CreateTime: create_time, ServerGroupId: id}
