version: 1

rules:
  ALIYUN::ASM::ServiceMesh:
    to: alicloud_service_mesh_service_mesh
    properties:
      Name: service_mesh_name
      IstioVersion: version
      Edition: edition
      ClusterSpec: cluster_spec
      GuestCluster: cluster_ids
      VpcId: network.vpc_id
      VSwitches: network.vswitche_list
      ApiServerPublicEip: load_balancer.api_server_public_eip
      PilotPublicEip: load_balancer.pilot_public_eip
      CustomizedPrometheus: customized_prometheus
      PrometheusUrl: prometheus_url
      CRAggregationEnabled: extra_configuration.cr_aggregation_enabled
      Telemetry: mesh_config.telemetry
      Tracing: mesh_config.tracing
      TraceSampling: mesh_config.pilot.trace_sampling
      CustomizedZipkin: mesh_config.customized_zipkin
      LocalityLoadBalancing: mesh_config.enable_locality_lb
      IncludeIPRanges: mesh_config.include_ip_ranges
      OutboundTrafficPolicy: mesh_config.outbound_traffic_policy
      KialiEnabled: mesh_config.kiali.enabled
      EnableAudit: mesh_config.audit.enabled
      AuditProject: mesh_config.audit.project
      AccessLogEnabled: mesh_config.access_log.enabled
      AccessLogProject: mesh_config.access_log.project
      ControlPlaneLogEnabled: mesh_config.control_plane_log.enabled
      ControlPlaneLogProject: mesh_config.control_plane_log.project
      OpaEnabled: mesh_config.opa.enabled
      OPA.OpenAgentPolicy: mesh_config.opa.enabled
      OPA.OPALogLevel: mesh_config.opa.log_level
      OPA.OPARequestCPU: mesh_config.opa.request_cpu
      OPA.OPARequestMemory: mesh_config.opa.request_memory
      OPA.OPALimitCPU: mesh_config.opa.limit_cpu
      OPA.OPALimitMemory: mesh_config.opa.limit_memory
      Proxy.ClusterDomain: mesh_config.proxy.cluster_domain
      Proxy.ProxyRequestCPU: mesh_config.proxy.request_cpu
      Proxy.ProxyRequestMemory: mesh_config.proxy.request_memory
      Proxy.ProxyLimitCPU: mesh_config.proxy.limit_cpu
      Proxy.ProxyLimitMemory: mesh_config.proxy.limit_memory
    attributes: {Ref: id, ServiceMeshId: id}
