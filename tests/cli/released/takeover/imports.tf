import {
  to = alicloud_instance.mail
  id = "i-mail"
}
