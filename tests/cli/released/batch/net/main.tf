resource "alicloud_vpc" "net" {
  cidr_block = var.block
}
