ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Size: {Type: String, Default: ecs.g7.large}
  Disk: {Type: Number, Default: 40}
Resources:
  Mail:
    Type: ALIYUN::ECS::Instance
    Properties:
      InstanceType: !Ref Size
      SystemDiskSize: !Ref Disk
      ImageId: m-mail
      VSwitchId: vsw-mail
      SecurityGroupId: sg-mail
      UserData: echo first boot
  Seed:
    Type: ALIYUN::ECS::RunCommand
    Properties: {Type: RunShellScript, CommandContent: echo seed the mailboxes, InstanceIds: [!Ref Mail]}
