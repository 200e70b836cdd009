# Defaults of the provider that do harm. Source: its schemas and create functions, release 1.289.0.
version: 1
behaviour:
  alicloud_cs_kubernetes:
    - &private-api-server
      write: {slb_internet_enabled: false}
      why: the provider would open the API server to the internet
  alicloud_cs_kubernetes_node_pool:
    - write: {auto_renew: true}
      when: {instance_charge_type: [PrePaid]}
      why: that is ROS's default, and with the provider's the nodes would expire
  alicloud_cs_managed_kubernetes:
    - *private-api-server
    - write: {new_nat_gateway: false}
      when: {profile: [Serverless]}
      why: the provider would buy a NAT gateway and an address that the template does not ask for
  alicloud_nat_gateway:
    - {write: {nat_type: Enhanced}, why: "no other kind is sold, and the provider ignores the vSwitch without it"}
