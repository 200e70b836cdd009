version: 1

rules:
  HuaweiCloud.DCS.Redis:
    to: huaweicloud_dcs_instance
    code: aos-redis
    code_sets: [name]
    set: {engine: Redis}
    properties:
      description: description
      capacity: capacity
      vpcId: vpc_id
      subnetId: subnet_id
      password: password
    attributes: {refID: id, refName: name, refIP: private_ip, refPort: port}
