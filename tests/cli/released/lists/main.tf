resource "alicloud_vpc" "net" {
  cidr_block = "10.0.0.0/16"
}

resource "alicloud_vswitch" "sub" {
  vpc_id     = alicloud_vpc.net.id
  zone_id    = "cn-hangzhou-i"
  cidr_block = "10.0.1.0/24"
}

resource "alicloud_security_group" "group" {
  vpc_id = alicloud_vpc.net.id
}

resource "alicloud_security_group_rule" "group_ingress_22" {
  security_group_id = alicloud_security_group.group.id
  type              = "ingress"
  nic_type          = "intranet"
  cidr_ip           = "10.1.0.0/16"
  ip_protocol       = "tcp"
  port_range        = "22/22"
}

resource "alicloud_security_group_rule" "group_ingress_22_2" {
  security_group_id = alicloud_security_group.group.id
  type              = "ingress"
  nic_type          = "intranet"
  cidr_ip           = "10.2.0.0/16"
  ip_protocol       = "tcp"
  port_range        = "22/22"
}

resource "alicloud_db_instance" "db" {
  security_ips     = ["10.0.0.0/16"]
  engine           = "MySQL"
  engine_version   = "8.0"
  instance_type    = "mysql.n2.medium.2c"
  instance_storage = 50
  vswitch_id       = alicloud_vswitch.sub.id
}

resource "alicloud_db_database" "db_database" {
  instance_id    = alicloud_db_instance.db.id
  data_base_name = "shop"
  character_set  = "utf8"
}

resource "alicloud_db_database" "db_database_2" {
  instance_id    = alicloud_db_instance.db.id
  data_base_name = "blog"
  character_set  = "utf8"
}

resource "alicloud_db_database" "db_database_3" {
  instance_id    = alicloud_db_instance.db.id
  data_base_name = "audit"
  character_set  = "utf8"

  depends_on = [alicloud_db_database.db_database, alicloud_db_database.db_database_2]
}

resource "alicloud_ram_user" "deployer" {
  name = "deployer"
}

resource "alicloud_ram_user_policy_attachment" "deployer_system" {
  count = 2

  policy_type = "System"
  user_name   = alicloud_ram_user.deployer.name
  policy_name = ["AliyunOSSFullAccess", "AliyunECSFullAccess"][count.index]
}

resource "alicloud_ram_user_group_attachment" "deployer_groups" {
  count = length(var.teams)

  user_name  = alicloud_ram_user.deployer.name
  group_name = var.teams[count.index]
}

resource "alicloud_snat_entry" "outbound" {
  snat_table_id     = "stb-1"
  snat_ip           = "192.0.2.1"
  source_vswitch_id = alicloud_vswitch.sub.id
}
