# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CloudPhone::Image:
    to: alicloud_cloud_phone_image
    derived: true
    properties:
      ImageName: image_name
      InstanceId: instance_id
    attributes:
      ImageName: image_name
      ImageId: id
      Ref: id
  ALIYUN::CloudPhone::KeyPair:
    to: alicloud_cloud_phone_key_pair
    derived: true
    properties:
      KeyPairName: key_pair_name
      PublicKeyBody: public_key_body
    attributes:
      KeyPairName: key_pair_name
