version: 1

rules:
  ALIYUN::FC::Service:
    to: alicloud_fc_service
    note: &version_2 the provider has deprecated this type of Function Compute 2.0, and those of 3.0 have no services
    properties:
      ServiceName: name
      Description: description
      Role: role
      InternetAccess: internet_access
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      LogConfig:
        to: log_config
        properties:
          Project: project
          Logstore: logstore
          EnableRequestMetrics: enable_request_metrics
          LogBeginRule: {lost: the provider cannot set it}
      VpcConfig:
        to: vpc_config
        properties:
          VSwitchIds: vswitch_ids
          SecurityGroupId: security_group_id
          VpcId: {inert: the vSwitches decide the VPC}
          ZoneId: {inert: the vSwitches decide the zones}
      NasConfig:
        to: nas_config
        properties:
          UserId: user_id
          GroupId: group_id
          MountPoints: {to: mount_points, properties: {ServerAddr: server_addr, MountDir: mount_dir}}
      TracingConfig: {to: tracing_config, properties: {Type: type, Params: params}}
      OssMountConfig: {lost: the provider's service mounts no buckets}
      DeletionForce: {inert: it only says whether deletion waits for the service's network interfaces}
      VpcBindings: {closes: the provider cannot limit a service to callers from certain VPCs}
    attributes:
      {Ref: service_id, ServiceId: service_id, ServiceName: name, Role: role, InternetAccess: internet_access,
       LogProject: log_config.0.project, Logstore: log_config.0.logstore, VpcId: vpc_config.0.vpc_id}
    lost_attributes:
      Tags: the provider exports them in another shape

  ALIYUN::FC::Function:
    to: alicloud_fcv2_function
    code: ros-fc-function
    properties:
      ServiceName: service_name
      FunctionName: function_name
      Description: description
      Runtime: runtime
      Handler: handler
      Timeout: timeout
      Initializer: initializer
      InitializationTimeout: initialization_timeout
      MemorySize: memory_size
      Cpu: cpu
      DiskSize: disk_size
      GpuMemorySize: gpu_memory_size
      InstanceType: instance_type
      InstanceConcurrency: instance_concurrency
      CAPort: ca_port
      EnvironmentVariables: environment_variables
      CustomRuntimeConfig: {to: custom_runtime_config, properties: {Command: command, Args: args}}
      CustomContainerConfig:
        to: custom_container_config
        properties:
          Image: image
          Command: command
          Args: args
          AccelerationType: acceleration_type
          WebServerMode: web_server_mode
          InstanceId: {lost: the provider cannot name a registry instance}
      CustomDNS:
        to: custom_dns
        properties:
          NameServers: name_servers
          Searches: searches
          DnsOptions: {to: dns_options, properties: {Name: name, Value: value}}
      CustomHealthCheckConfig:
        to: custom_health_check_config
        properties:
          HttpGetUrl: http_get_url
          InitialDelaySeconds: initial_delay_seconds
          PeriodSeconds: period_seconds
          TimeoutSeconds: timeout_seconds
          FailureThreshold: failure_threshold
          SuccessThreshold: success_threshold
      InstanceLifecycleConfig.PreStop:
        to: instance_lifecycle_config.pre_stop
        properties: &hook {Handler: handler, Timeout: timeout}
      InstanceLifecycleConfig.PreFreeze: {to: instance_lifecycle_config.pre_freeze, properties: *hook}
      InstanceSoftConcurrency: {lost: the provider has only the hard limit}
    attributes: {FunctionName: function_name, ServiceName: service_name, ARN: function_arn}
    lost_attributes:
      Ref: the provider's id is made of names, and is not the service's own
      FunctionId: the provider does not export it
      ServiceId: the provider's function does not export it

  ALIYUN::FC::Trigger:
    to: alicloud_fc_trigger
    note: *version_2
    code: ros-fc-trigger
    properties:
      ServiceName: service
      FunctionName: function
      TriggerName: name
      TriggerType: type
      InvocationRole: role
      SourceArn: source_arn
      Qualifier: {lost: the provider's trigger always calls the latest code, unless: LATEST}
    attributes: {Ref: trigger_id, TriggerId: trigger_id, TriggerName: name, FunctionName: function, ServiceName: service}

  ALIYUN::FC::Alias:
    to: alicloud_fc_alias
    note: *version_2
    code: ros-fc-alias
    properties:
      ServiceName: service_name
      AliasName: alias_name
      VersionId: service_version
      Description: description
    attributes: {AliasName: alias_name, ServiceName: service_name, VersionId: service_version}

  ALIYUN::FC::Version:
    none: the provider publishes a version only as a side effect of changing the service
  ALIYUN::FC::ProvisionConfig:
    none: the provider provisions instances only for Function Compute 3.0
  ALIYUN::FC::FunctionInvoker:
    none: the provider cannot call a function
  ALIYUN::FC::Application:
    none: the provider has no applications of Function Compute

  ALIYUN::FC::CustomDomain:
    to: alicloud_fc_custom_domain
    note: *version_2
    properties:
      DomainName: domain_name
      Protocol: protocol
      RouteConfig.Routes:
        to: route_config
        properties: {Path: path, ServiceName: service_name, FunctionName: function_name, Qualifier: qualifier}
      CertConfig: {to: cert_config, properties: {CertName: cert_name, Certificate: certificate, PrivateKey: private_key}}
      ApiVersion: {lost: the provider leaves the version of the API to the service}
    attributes: {Ref: domain_name, DomainName: domain_name}

  ALIYUN::FC::Layer:
    to: alicloud_fc_layer_version
    note: *version_2
    properties:
      LayerName: layer_name
      Description: description
      CompatibleRuntime: compatible_runtime
      Code.ZipFile: zip_file
      Code.OssBucketName: oss_bucket_name
      Code.OssObjectName: oss_object_name
    attributes: {Arn: arn, LayerName: layer_name, Version: version}

  ALIYUN::FC3::Trigger:
    to: alicloud_fcv3_trigger
    properties:
      TriggerName: trigger_name
      Description: description
      FunctionName: function_name
      Qualifier: {to: qualifier, assume: LATEST}
      TriggerType: trigger_type
      TriggerConfig: {to: trigger_config, as: json, warn: its keys must be spelt as the service's API has them}
      SourceArn: source_arn
      InvocationRole: invocation_role
    attributes:
      {Ref: trigger_id, TriggerId: trigger_id, TriggerName: trigger_name, FunctionName: function_name,
       UrlInternet: http_trigger.0.url_internet, UrlIntranet: http_trigger.0.url_intranet}

  ALIYUN::FC3::Function:
    to: alicloud_fcv3_function
    code: ros-fc3-function
    properties:
      FunctionName: function_name
      Description: description
      Runtime: runtime
      Handler: handler
      Timeout: timeout
      Cpu: cpu
      MemorySize: memory_size
      DiskSize: disk_size
      InstanceConcurrency: instance_concurrency
      InstanceIsolationMode: instance_isolation_mode
      SessionAffinity: session_affinity
      SessionAffinityConfig: {to: session_affinity_config, as: json, warn: its keys must be spelt as the service's API has them}
      EnvironmentVariables: environment_variables
      Layers: layers
      Role: role
      InternetAccess: internet_access
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      GpuConfig: {to: gpu_config, properties: {GpuType: gpu_type, GpuMemorySize: gpu_memory_size}}
      VpcConfig: {to: vpc_config, properties: {VpcId: vpc_id, VSwitchIds: vswitch_ids, SecurityGroupId: security_group_id}}
      LogConfig:
        to: log_config
        properties:
          Project: project
          Logstore: logstore
          LogBeginRule: log_begin_rule
          EnableInstanceMetrics: enable_instance_metrics
          EnableRequestMetrics: enable_request_metrics
      NasConfig:
        to: nas_config
        properties:
          UserId: user_id
          GroupId: group_id
          MountPoints: {to: mount_points, properties: {ServerAddr: server_addr, MountDir: mount_dir, EnableTLS: enable_tls}}
      OssMountConfig.MountPoints:
        to: oss_mount_config.mount_points
        properties: {Endpoint: endpoint, BucketName: bucket_name, BucketPath: bucket_path, MountDir: mount_dir, ReadOnly: read_only}
      CustomDns:
        to: custom_dns
        properties:
          NameServers: name_servers
          Searches: searches
          DnsOptions: {to: dns_options, properties: {Name: name, Value: value}}
      CustomRuntimeConfig:
        to: custom_runtime_config
        properties:
          Command: command
          Args: args
          Port: port
          HealthCheckConfig: &health_check
            to: health_check_config
            properties:
              HttpGetUrl: http_get_url
              InitialDelaySeconds: initial_delay_seconds
              PeriodSeconds: period_seconds
              TimeoutSeconds: timeout_seconds
              FailureThreshold: failure_threshold
              SuccessThreshold: success_threshold
      CustomContainerConfig:
        to: custom_container_config
        properties:
          Image: image
          Entrypoint: entrypoint
          Command: command
          Port: port
          HealthCheckConfig: *health_check
          RegistryConfig: {lost: the provider cannot say how to reach a registry or sign in to it}
      InstanceLifecycleConfig.Initializer: {to: instance_lifecycle_config.initializer, properties: *hook}
      InstanceLifecycleConfig.PreStop: {to: instance_lifecycle_config.pre_stop, properties: *hook}
      TracingConfig: {lost: the provider only reads it}
      DisableOndemand: {lost: the provider cannot limit a function to provisioned instances, unless: false}
    attributes: {Ref: function_name, FunctionName: function_name, FunctionId: function_id, ARN: function_arn}
    approximate_attributes:
      Ref: "ROS does not document it, so it is taken to be the name, by which the service addresses a function"

  ALIYUN::FC3::AsyncInvokeConfig:
    to: alicloud_fcv3_async_invoke_config
    # The defaults that ROS describes. The provider reads them back.
    set: {max_async_event_age_in_seconds: 86400, max_async_retry_attempts: 3}
    properties:
      FunctionName: function_name
      AsyncTask: async_task
      MaxAsyncEventAgeInSeconds: max_async_event_age_in_seconds
      MaxAsyncRetryAttempts: max_async_retry_attempts
      DestinationConfig:
        to: destination_config
        properties:
          OnSuccess: {to: on_success, properties: {Destination: destination}}
          OnFailure: {to: on_failure, properties: {Destination: destination}}

  ALIYUN::FC3::ConcurrencyConfig:
    to: alicloud_fcv3_concurrency_config
    properties: {FunctionName: function_name, ReservedConcurrency: reserved_concurrency}
