ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Teams: {Type: CommaDelimitedList, Default: 'ops,dev'}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Sub:
    Type: ALIYUN::ECS::VSwitch
    Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, ZoneId: cn-hangzhou-i}
  Group:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      VpcId: !Ref Net
      SecurityGroupIngress:
        - {IpProtocol: tcp, PortRange: 22/22, SourceCidrIp: 10.1.0.0/16}
        - {IpProtocol: tcp, PortRange: 22/22, SourceCidrIp: 10.2.0.0/16}
  Db:
    Type: ALIYUN::RDS::DBInstance
    Properties:
      Engine: MySQL
      EngineVersion: '8.0'
      DBInstanceClass: mysql.n2.medium.2c
      DBInstanceStorage: 50
      SecurityIPList: 10.0.0.0/16
      VSwitchId: !Ref Sub
      DBMappings:
        - {DBName: shop, CharacterSetName: utf8}
        - {DBName: blog, CharacterSetName: utf8}
  # Its name is the one that the first database of `Db` had.
  DbDatabase:
    Type: ALIYUN::RDS::Database
    Properties: {DBInstanceId: !Ref Db, DBName: audit, CharacterSetName: utf8}
  Deployer:
    Type: ALIYUN::RAM::User
    Properties:
      UserName: deployer
      Groups: !Ref Teams
      PolicyAttachments: {System: [AliyunOSSFullAccess, AliyunECSFullAccess]}
  Outbound:
    Type: ALIYUN::VPC::SnatEntry
    Properties: {SnatTableId: stb-1, SnatIp: 192.0.2.1, SourceVSwitchIds: [!Ref Sub]}
