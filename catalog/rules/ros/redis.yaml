version: 1

tables:
  redis_auth_modes: {'true': Close, 'True': Close, 'false': Open, 'False': Open}

rules:
  ALIYUN::REDIS::Instance:
    to: alicloud_kvstore_instance
    code: ros-redis-instance
    properties:
      <<:
        - &cache
          InstanceName: db_instance_name
          InstanceClass: instance_class
          ZoneId: zone_id
          VSwitchId: vswitch_id
          Password: password
          VpcPasswordFree: {to: vpc_auth_mode, values: redis_auth_modes}
          BackupPolicy.PreferredBackupPeriod: {to: backup_period, as: split}
          BackupPolicy.PreferredBackupTime: backup_time
          BackupPolicy.EnableBackupLog: enable_backup_log
          ResourceGroupId: resource_group_id
        - &redis
          EngineVersion: engine_version
          SecondaryZoneId: secondary_zone_id
          ShardCount: shard_count
          ReadOnlyCount: read_only_count
          NodeType: {to: node_type, note: "by an argument that is deprecated for Redis, and has no successor"}
          SecurityGroupId: security_group_id
          SSLEnabled: ssl_enable
          DeletionProtection: instance_release_protection
          InstanceMaintainTime.MaintainStartTime: maintain_start_time
          InstanceMaintainTime.MaintainEndTime: maintain_end_time
          Tags: {to: tags, as: {pairs: [Key, Value]}}
          DeletionForce: {inert: it only tells ROS to empty the recycle bin when it deletes the instance}
          SubscriptionDeletionForce: {lost: the provider cannot release a subscription early}
          TLSProtocol: {lost: the provider cannot set the lowest version of TLS}
      ChargeType: &charge_type {to: payment_type, values: charge_types}
    attributes: &attributes
      {Ref: id, InstanceId: id, InstanceName: db_instance_name, InstanceClass: instance_class, InstanceType: instance_type,
       EngineVersion: engine_version, ConnectionDomain: connection_domain, VpcPrivateConnectionString: connection_domain,
       Port: private_connection_port, VpcPrivateConnectionPort: private_connection_port, PrivateIp: private_ip,
       Bandwidth: bandwidth, Capacity: capacity, QPS: qps, ChargeType: payment_type, NodeType: node_type,
       ZoneId: zone_id, VSwitchId: vswitch_id, ResourceGroupId: resource_group_id}
    lost_attributes: &lost
      OrderId: the provider does not keep the order
      HasRenewChangeOrder: the provider does not keep the order
      ArchitectureType: &unread the provider does not read it back
      Connections: *unread
      NetworkType: *unread
      PackageType: *unread
      VpcId: *unread
      ClassicInnerConnectionPort: &classic the provider has no endpoint in the classic network
      ClassicInnerConnectionString: *classic
      DirectConnectionPort: &direct the provider has no direct endpoint
      DirectConnectionString: *direct

  ALIYUN::REDIS::PrepayInstance:
    to: alicloud_kvstore_instance
    code: ros-redis-prepaid-instance
    set: {payment_type: PrePaid}
    properties: {<<: [*cache, *redis]}
    attributes: *attributes
    lost_attributes: *lost

  ALIYUN::REDIS::Whitelist:
    code: ros-setting
    lost_attributes: {Ref: "it becomes part of its instance, and has no id of its own"}

  ALIYUN::REDIS::Account:
    to: alicloud_kvstore_account
    properties:
      InstanceId: instance_id
      AccountName: account_name
      AccountPassword: account_password
      AccountPrivilege: account_privilege
      AccountType: account_type
      AccountDescription: description
    attributes: {Ref: account_name, AccountName: account_name, InstanceId: instance_id}

  ALIYUN::REDIS::AuditLogConfig:
    to: alicloud_kvstore_audit_log_config
    set: {db_audit: true}
    properties: {InstanceId: instance_id, Retention: retention}
    attributes: {InstanceId: instance_id}

  ALIYUN::REDIS::Connection:
    to: alicloud_kvstore_connection
    code: ros-redis-connection
    properties: {InstanceId: instance_id, ConnectionStringPrefix: connection_string_prefix, Port: port}
    attributes: {Ref: connection_string, ConnectionString: connection_string}

  # Memcache is an engine of the same service.
  ALIYUN::Memcache::Instance:
    to: alicloud_kvstore_instance
    code: ros-redis-instance
    set: {instance_type: Memcache}
    properties:
      <<: *cache
      Capacity: capacity
      PrivateIpAddress: private_ip
      ChargeType: *charge_type
      AutoRenew: auto_renew
      AutoRenewPeriod: auto_renew_period
      AutoUseCoupon: auto_use_coupon
      CouponNo: coupon_no
      NetworkType: {inert: the vSwitch decides the network}
    attributes:
      {Ref: id, InstanceId: id, InstanceName: db_instance_name, ConnectionDomain: connection_domain,
       Port: private_connection_port, QPS: qps}

  ALIYUN::Memcache::Whitelist:
    code: ros-setting
