# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::FC3::AsyncInvokeConfig:
    to: alicloud_fcv3_async_invoke_config
    derived: true
    properties:
      AsyncTask: async_task
      FunctionName: function_name
      MaxAsyncEventAgeInSeconds: max_async_event_age_in_seconds
      MaxAsyncRetryAttempts: max_async_retry_attempts
  ALIYUN::FC3::ConcurrencyConfig:
    to: alicloud_fcv3_concurrency_config
    derived: true
    properties:
      FunctionName: function_name
      ReservedConcurrency: reserved_concurrency
  ALIYUN::FC3::Function:
    to: alicloud_fcv3_function
    derived: true
    properties:
      Cpu: cpu
      Description: description
      DiskSize: disk_size
      EnvironmentVariables: environment_variables
      FunctionName: function_name
      Handler: handler
      InstanceConcurrency: instance_concurrency
      InstanceIsolationMode: instance_isolation_mode
      InternetAccess: internet_access
      Layers: layers
      MemorySize: memory_size
      Role: role
      Runtime: runtime
      SessionAffinity: session_affinity
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      Timeout: timeout
      VpcConfig:
        closes: it may restrict access, and no argument matches it
    attributes:
      FunctionId: function_id
      FunctionName: function_name
      Ref: function_id
