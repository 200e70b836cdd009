version: 1

tables:
  # The default collation of each character set in MySQL.
  mysql_collations: {utf8: utf8_general_ci, utf8mb4: utf8mb4_general_ci, gbk: gbk_chinese_ci, latin1: latin1_swedish_ci}

rules:
  HuaweiCloud.RDS.MySQL: &instance
    to: huaweicloud_rds_instance
    code: aos-mysql
    code_sets: [name, availability_zone, db, volume]
    properties:
      flavor: flavor
      vpcId: vpc_id
      subnetId: subnet_id
      securityGroupId: security_group_id
      paramsGroupId: param_group_id
      dbPort: {inert: "AOS ignores it, so the database listens on its engine's usual port"}
    attributes: {refID: id, refName: name, refIP: private_ips.0, refPort: db.0.port}

  HuaweiCloud.RDS.PostgreSQL:
    <<: *instance
    code: aos-postgresql
    lost_attributes:
      chargeMode: how AOS spells it is not documented

  HuaweiCloud.RDS.MySQL.DataBase:
    to: huaweicloud_rds_mysql_database
    code: aos-mysql-database
    code_sets: [name, character_set]
    properties:
      instanceId: instance_id
    attributes: {refName: name}

  HuaweiCloud.RDS.MySQL.User:
    to: huaweicloud_rds_mysql_account
    code: aos-mysql-user
    code_sets: [name, password]
    properties:
      instanceId: instance_id
    attributes: {refName: name}
