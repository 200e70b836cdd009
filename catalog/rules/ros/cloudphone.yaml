version: 1

rules:
  ALIYUN::CloudPhone::Image:
    none: "`alicloud_cloud_phone_image` belongs to a later product, whose phones are not these"

  ALIYUN::CloudPhone::KeyPair:
    to: alicloud_ecp_key_pair
    properties: {KeyPairName: key_pair_name, PublicKeyBody: public_key_body}
    attributes: {Ref: key_pair_name, KeyPairName: key_pair_name}
