variable "size" {
  type    = string
  default = "ecs.g7.large"
}

variable "disk" {
  type    = number
  default = 80
}
