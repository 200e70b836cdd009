terraform {
  required_version = ">= 1.9"

  required_providers {
    alicloud = {
      source  = "aliyun/alicloud"
      version = "~> 1.289.0"
    }
  }
}

variable "size" {
  type    = string
  default = "ecs.g7.large"
}

variable "disk" {
  type    = number
  default = 40
}

resource "alicloud_instance" "mail" {
  instance_type              = var.size
  image_id                   = "m-mail"
  vswitch_id                 = "vsw-mail"
  internet_charge_type       = "PayByTraffic"
  instance_charge_type       = "PostPaid"
  system_disk_category       = "cloud_efficiency"
  system_disk_size           = var.disk
  user_data                  = base64encode("echo first boot")
  security_groups            = ["sg-mail"]
  internet_max_bandwidth_out = 1

  lifecycle {
    ignore_changes = [image_id, user_data]
  }
}

import {
  to = alicloud_instance.mail
  id = "i-mail"
}
