version: 1

rules:
  HuaweiCloud.DIS.Stream:
    to: huaweicloud_dis_stream
    properties:
      streamName: stream_name
      instances: partition_count
      streamType: stream_type
      dataType: data_type
      dataDuration: retention_period
      dataSchema: {to: data_schema, same_default: true}
      resourceSpecCode: {inert: it only names the price of the stream's type}
    attributes: {refID: stream_id, refName: stream_name}
