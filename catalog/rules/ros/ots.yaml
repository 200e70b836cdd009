version: 1

tables:
  ots_instance_types: {SSD: HighPerformance, HYBRID: Capacity}
  ots_networks: {NORMAL: Any, VPC: Vpc, VPC_CONSOLE: ConsoleOrVpc}
  ots_key_types: &key_types {INTEGER: Integer, STRING: String, BINARY: Binary}
  ots_column_types: {<<: *key_types, BOOLEAN: Boolean, DOUBLE: Double}
  ots_field_types:
    {LONG: Long, DOUBLE: Double, BOOLEAN: Boolean, KEYWORD: Keyword, TEXT: Text, NESTED: Nested, GEO_POINT: GeoPoint,
     FieldType.LONG: Long, FieldType.DOUBLE: Double, FieldType.BOOLEAN: Boolean, FieldType.KEYWORD: Keyword,
     FieldType.TEXT: Text, FieldType.NESTED: Nested, FieldType.GEOPOINT: GeoPoint}

rules:
  ALIYUN::OTS::Instance:
    to: alicloud_ots_instance
    code: ros-ots-instance
    properties:
      InstanceName: name
      Description: description
      ClusterType: {to: instance_type, values: ots_instance_types}
      Network: {to: accessed_by, values: ots_networks}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: id, InstanceName: name}
    lost_attributes:
      PrivateEndpoint: &unread the provider does not read it back
      PublicEndpoint: *unread
      VpcEndpoint: *unread

  ALIYUN::OTS::Table:
    to: alicloud_ots_table
    properties:
      InstanceName: instance_name
      TableName: table_name
      PrimaryKey: {to: primary_key, properties: {Name: name, Type: {to: type, values: ots_key_types}}}
      Columns: {to: defined_column, properties: {Name: name, Type: {to: type, values: ots_column_types}}}
      MaxVersions: max_version
      TimeToLive: time_to_live
      DeviationCellVersionInSec: deviation_cell_version_in_sec
      ReservedThroughput: {lost: the provider reserves no throughput}
      SecondaryIndices: {lost: "the provider makes each by an `alicloud_ots_secondary_index`"}
    attributes: {Ref: table_name, TableName: table_name}

  ALIYUN::OTS::SearchIndex:
    to: alicloud_ots_search_index
    properties:
      InstanceName: instance_name
      TableName: table_name
      IndexName: index_name
      FieldSchemas:
        to: schema.field_schema
        properties:
          FieldName: field_name
          FieldType: {to: field_type, values: ots_field_types}
          Analyzer: analyzer
          Index: index
          IsArray: is_array
          Store: store
          EnableSortAndAgg: enable_sort_and_agg
      IndexSetting: {to: schema.index_setting, properties: {RoutingFields: routing_fields}}
    attributes: {Ref: index_name, IndexName: index_name}

  ALIYUN::OTS::VpcBinder:
    to: alicloud_ots_instance_attachment
    code: ros-ots-binder
    code_sets: [vpc_name, vswitch_id]
    properties: {InstanceName: instance_name}
    lost_attributes: {Domains: *unread, Endpoints: *unread}
