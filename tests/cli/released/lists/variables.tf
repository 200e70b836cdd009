variable "teams" {
  type    = list(string)
  default = ["ops", "dev"]
}
