version: 1

tables:
  # The members of a rule of an ingress, and what the provider calls them.
  sae_ingress_rule:
    AppId: app_id
    ContainerPort: container_port
    Domain: domain
    Path: path
    RewritePath: rewrite_path
    BackendProtocol: backend_protocol

rules:
  ALIYUN::SAE::Namespace:
    to: alicloud_sae_namespace
    properties:
      NamespaceId: namespace_id
      NamespaceName: namespace_name
      NamespaceDescription: namespace_description
    attributes: {Ref: id, NamespaceId: id}

  ALIYUN::SAE::Application:
    to: alicloud_sae_application
    code: ros-sae-application
    properties:
      AppName: app_name
      AppDescription: app_description
      NamespaceId: namespace_id
      Replicas: replicas
      Cpu: cpu
      Memory: memory
      Deploy: deploy
      AutoConfig: auto_config
      VpcId: vpc_id
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_id
      PackageType: package_type
      PackageUrl: package_url
      PackageVersion: package_version
      ImageUrl: image_url
      ImagePullSecrets: image_pull_secrets
      AcrInstanceId: acr_instance_id
      AcrAssumeRoleArn: acr_assume_role_arn
      ProgrammingLanguage: programming_language
      Jdk: jdk
      JarStartArgs: jar_start_args
      JarStartOptions: jar_start_options
      WarStartOptions: war_start_options
      WebContainer: web_container
      EdasContainerVersion: edas_container_version
      Php: php
      PhpConfig: php_config
      PhpConfigLocation: php_config_location
      PhpArmsConfigLocation: php_arms_config_location
      Command: command
      CommandArgs: command_args_v2
      MicroRegistration: micro_registration
      OssAkId: oss_ak_id
      OssAkSecret: oss_ak_secret
      TerminationGracePeriodSeconds: termination_grace_period_seconds
      Timezone: timezone
      Envs: {to: envs, as: json}
      SlsConfigs: {to: sls_configs, as: json}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      ConfigMapMountDesc:
        to: config_map_mount_desc_v2
        properties:
          configMapId: config_map_id
          key: key
          mountPath: mount_path
      CustomHostAlias: {to: custom_host_alias_v2, properties: {hostName: host_name, ip: ip}}
      NasConfigs:
        to: nas_configs
        properties:
          nasId: nas_id
          nasPath: nas_path
          mountDomain: mount_domain
          mountPath: mount_path
          readOnly: read_only
      OssMountDescs:
        to: oss_mount_descs_v2
        properties:
          bucketName: bucket_name
          bucketPath: bucket_path
          mountPath: mount_path
          readOnly: read_only
      Liveness:
        to: liveness_v2
        properties:
          initialDelaySeconds: initial_delay_seconds
          periodSeconds: period_seconds
          timeoutSeconds: timeout_seconds
          failureThreshold: failure_threshold
          successThreshold: {lost: the provider has it only for readiness}
          exec: &exec {to: exec, properties: {command: command}}
          tcpSocket: &tcp {to: tcp_socket, properties: {port: port}}
          httpGet: &http
            to: http_get
            properties:
              scheme: scheme
              port: port
              path: path
              keyWord: key_word
              isContainKeyWord: is_contain_key_word
      Readiness:
        to: readiness_v2
        properties:
          initialDelaySeconds: initial_delay_seconds
          periodSeconds: period_seconds
          timeoutSeconds: timeout_seconds
          failureThreshold: failure_threshold
          successThreshold: success_threshold
          exec: *exec
          tcpSocket: *tcp
          httpGet: *http
      PostStart: {to: post_start_v2, properties: {exec: *exec}}
      PreStop: {to: pre_stop_v2, properties: {exec: *exec}}
      TomcatConfig:
        to: tomcat_config_v2
        properties:
          port: port
          contextPath: context_path
          maxThreads: max_threads
          uriEncoding: uri_encoding
          useBodyEncodingForUri: use_body_encoding_for_uri
      KafkaConfigs:
        to: kafka_configs
        properties:
          kafkaEndpoint: kafka_endpoint
          kafkaInstanceId: kafka_instance_id
          kafkaConfigs: {to: kafka_configs, properties: {logType: log_type, logDir: log_dir, kafkaTopic: kafka_topic}}
      PvtzDiscoverySvc:
        to: pvtz_discovery_svc
        properties:
          enable: enable
          serviceName: service_name
          namespaceId: namespace_id
          portProtocols: {to: port_protocols, properties: {port: port, protocol: protocol}}
      SaeVersion: &edition {lost: the provider cannot choose the edition of the service}
      NewSaeVersion: *edition
      AppSource: &unset {lost: the provider's application has no such setting}
      AssociateEip: *unset
      BaseAppId: *unset
      EnableEbpf: *unset
      EnableNewArms: *unset
      MicroRegistrationConfig: *unset
      Python: *unset
      PythonModules: *unset
      ServiceTags: *unset
      InitContainersConfig: &containers {lost: the provider's application has one container}
      SidecarContainersConfig: *containers
      EnableSidecarResourceIsolated: *containers
      NasId: &nas {lost: "the provider mounts file systems only as `NasConfigs` describes them"}
      MountHost: *nas
      MountDesc: *nas
    attributes: {Ref: id, AppId: id}
    lost_attributes:
      ChangeOrderId: the provider does not keep the order that deploys an application

  ALIYUN::SAE::ConfigMap:
    to: alicloud_sae_config_map
    properties:
      NamespaceId: namespace_id
      Name: name
      Description: description
      Data: {to: data, as: json}
    attributes: {Ref: id, ConfigMapId: id, NamespaceId: namespace_id}

  ALIYUN::SAE::SlbBinding:
    to: alicloud_sae_load_balancer_internet
    code: ros-sae-balancers
    code_sets: [app_id, internet]
    lost_attributes:
      Ref: what ROS gives as its id is not documented
      ChangeOrderId: the provider does not keep the order that binds a balancer

  ALIYUN::SAE::Ingress:
    to: alicloud_sae_ingress
    code: ros-sae-ingress
    code_sets: [rules]
    properties:
      NamespaceId: namespace_id
      Description: description
      SlbId: slb_id
      LoadBalanceType: load_balance_type
      ListenerPort: listener_port
      ListenerProtocol: listener_protocol
      CertId: cert_id
      CertIds: {to: cert_ids, as: join}
      DefaultRule:
        to: default_rule
        properties:
          AppId: app_id
          ContainerPort: container_port
          BackendProtocol: {lost: the provider's default rule has no protocol}
    attributes: {Ref: id, IngressId: id}

  ALIYUN::SAE::Secret:
    none: the provider has no secrets of Serverless App Engine
