version: 1

tables:
  yes_or_no: {"Yes": true, "No": false}

rules:
  HuaweiCloud.MRS.Cluster:
    to: huaweicloud_mapreduce_cluster
    warn: only part of its properties is documented; the rest of an analysis cluster becomes inputs
    code: aos-mapreduce
    code_sets: [name, availability_zone, component_list, manager_admin_pass, master_nodes]
    properties:
      clusterVersion: version
      vpcId: vpc_id
      subnetId: subnet_id
      securityGroupsId: security_group_ids
      nodePublicCertName: node_key_pair
      clusterMasterSecret: node_admin_pass
      logCollection: {to: log_collection, values: yes_or_no, same_default: true}
      masterDataVolumeCount: master_nodes.data_volume_count
      coreNodeSize: analysis_core_nodes.flavor
      coreNodeNum: analysis_core_nodes.node_number
      coreDataVolumeType: analysis_core_nodes.data_volume_type
      volumeSize: analysis_core_nodes.data_volume_size
    attributes: {refID: id, refName: name}
