version: 1
tables:
  # What is left to do when a resource of this type takes the place of one on another cloud.
  cutover:
    alicloud_db_instance: [data, endpoint]
    alicloud_kvstore_instance: [data, endpoint]
    alicloud_nas_file_system: [data, endpoint]
    alicloud_oss_bucket: [data, endpoint]
    ALIYUN::RDS::DBInstance: [data, endpoint]
    ALIYUN::REDIS::Instance: [data, endpoint]
    ALIYUN::NAS::FileSystem: [data, endpoint]
    ALIYUN::OSS::Bucket: [data, endpoint]
    alicloud_ecs_disk: [data]
    alicloud_instance: [data]
    ALIYUN::ECS::Disk: [data]
    ALIYUN::ECS::Instance: [data]
    ALIYUN::ECS::InstanceGroup: [data]
    alicloud_slb_load_balancer: [endpoint]
    ALIYUN::SLB::LoadBalancer: [endpoint]
    alicloud_eip_address: [address]
    alicloud_db_connection: [address]
    ALIYUN::VPC::EIP: [address]
    alicloud_ram_access_key: [credentials]
    ALIYUN::RAM::AccessKey: [credentials]
