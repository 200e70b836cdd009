version: 1

rules:
  ALIYUN::DDoSPro::Port:
    to: alicloud_ddoscoo_port
    properties:
      BackendPort: backend_port
      FrontendPort: frontend_port
      FrontendProtocol: frontend_protocol
      InstanceId: instance_id
      RealServers: real_servers
    attributes: {FrontendPort: frontend_port}
