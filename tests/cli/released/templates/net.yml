ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Block: {Type: String, Default: 10.0.0.0/16}
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: !Ref Block}}
