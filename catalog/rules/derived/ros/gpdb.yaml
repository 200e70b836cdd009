# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::GPDB::DBInstanceIPArray:
    to: alicloud_gpdb_db_instance_ip_array
    derived: true
    properties:
      DBInstanceIPArrayAttribute: db_instance_ip_array_attribute
      DBInstanceIPArrayName: db_instance_ip_array_name
      DBInstanceId: db_instance_id
      SecurityIpList: security_ip_list
    attributes:
      DBInstanceIPArrayAttribute: db_instance_ip_array_attribute
      DBInstanceIPArrayName: db_instance_ip_array_name
      SecurityIpList: security_ip_list
  ALIYUN::GPDB::Database:
    to: alicloud_gpdb_database
    derived: true
    properties:
      CharacterSetName: character_set_name
      Collate: collate
      Ctype: ctype
      DBInstanceId: db_instance_id
      DatabaseName: database_name
      Description: description
      Owner: owner
    attributes:
      CharacterSetName: character_set_name
      Collate: collate
      Ctype: ctype
      DBInstanceId: db_instance_id
      DatabaseName: database_name
      Description: description
      Owner: owner
  ALIYUN::GPDB::JdbcDataSource:
    to: alicloud_gpdb_jdbc_data_source
    derived: true
    properties:
      DBInstanceId: db_instance_id
      DataSourceDescription: data_source_description
      DataSourceName: data_source_name
      DataSourceType: data_source_type
      JdbcConnectionString: jdbc_connection_string
      JdbcPassword: jdbc_password
      JdbcUserName: jdbc_user_name
    attributes:
      CreateTime: create_time
      DataSourceDescription: data_source_description
      DataSourceId: data_source_id
      DataSourceName: data_source_name
      DataSourceType: data_source_type
      JdbcConnectionString: jdbc_connection_string
      JdbcPassword: jdbc_password
      JdbcUserName: jdbc_user_name
