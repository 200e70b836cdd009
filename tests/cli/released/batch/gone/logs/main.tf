# TODO(stackshift) unmapped-property: `Colour` is not carried over: no rule takes it to the alicloud provider
resource "alicloud_log_project" "logs" {
  project_name = "shop-logs"
}
