version: 1

rules:
  HuaweiCloud.ULB.LoadBalancer:
    to: huaweicloud_lb_loadbalancer
    code: aos-balancer
    properties:
      name: name
      description: description
      subnetId: vip_subnet_id
      vipAddress: vip_address
    attributes: {refID: id, refName: name, vip_address: vip_address, vip_port_id: vip_port_id}

  HuaweiCloud.ULB.Listener:
    to: huaweicloud_lb_listener
    properties:
      name: name
      description: description
      loadBalancerId: loadbalancer_id
      protocol: protocol
      port: protocol_port
      connectionLimit: {lost: the provider no longer sends a limit to the service, unless: -1}
    attributes: {refID: id, refName: name}

  HuaweiCloud.ULB.Pool:
    to: huaweicloud_lb_pool
    properties:
      name: name
      listenerId: listener_id
      protocol: protocol
      lbAlgorithm: lb_method
      # Sessions stick only if the property is given, whatever its documented default.
      sessionPersistence:
        to: persistence
        properties:
          type: {to: type, assume: SOURCE_IP}
    attributes: {refID: id, refName: name}

  HuaweiCloud.ULB.Member:
    to: huaweicloud_lb_member
    code: aos-member
    code_sets: [address]
    properties:
      poolId: pool_id
      subnetId: subnet_id
      port: protocol_port
      weight: weight

  HuaweiCloud.ULB.Healthmonitor:
    to: huaweicloud_lb_monitor
    code: aos-monitor
    properties:
      name: name
      poolId: pool_id
      type: type
      delay: delay
      timeout: timeout
      maxRetries: max_retries
      monitorPort: port
      urlPath: url_path
      httpMethod: http_method
      expectedCode: expected_codes
    attributes: {refID: id, refName: name}
