# Storage classes, drivers and annotations are those of the CCE user guide (github.com/huaweicloudDocs/cce).
version: 1

tables:
  # A manifest's key for each argument of the kubernetes provider that is not its lowerCamelCase.
  # `scope.argument` holds within that block or type; null marks an argument that is the provider's own.
  manifest_keys:
    ceph_fs: cephfs
    ceph_monitors: monitors
    client_ip: clientIP
    cluster_ip: clusterIP
    cluster_ips: clusterIPs
    container: containers
    data_disk_uri: diskURI
    dataset_uuid: datasetUUID
    downward_api: downwardAPI
    endpoints_name: endpoints
    external_ips: externalIPs
    host_ip: hostIP
    host_ipc: hostIPC
    host_pid: hostPID
    http.path: paths
    http_header: httpHeaders
    init_container: initContainers
    kubernetes_daemon_set_v1.strategy: updateStrategy
    kubernetes_secret_v1.binary_data: data
    kubernetes_secret_v1.data: stringData
    load_balancer_ip: loadBalancerIP
    kubernetes_storage_class_v1.storage_provisioner: provisioner
    spec.metric: metrics
    node_selector_term: nodeSelectorTerms
    non_resource_urls: nonResourceURLs
    on_pod_condition: onPodConditions
    option: options
    pd_id: pdID
    container.port: ports
    init_container.port: ports
    spec.port: ports
    rados_user: user
    rbd_image: image
    rbd_pool: pool
    readiness_gate: readinessGates
    rule: rules
    run_as_username: runAsUserName
    image_pull_secret: imagePullSecrets
    kubernetes_service_account_v1.secret: secrets
    policy: policies
    subject: subjects
    sysctl: sysctls
    target_ww_ns: targetWWNs
    toleration: tolerations
    topology_spread_constraint: topologySpreadConstraints
    volume: volumes
    quobyte.volume: volume
    volume_claim_template: volumeClaimTemplates
    ephemeral.volume_claim_template: volumeClaimTemplate
    volume_device: volumeDevices
    volume_id: volumeID
    volume_mount: volumeMounts
    binary_data_wo_revision: null
    data_wo_revision: null
    id: null
    target_state: null
    timeouts: null
    wait_for_completion: null
    wait_for_default_service_account: null
    wait_for_load_balancer: null
    wait_for_rollout: null
    wait_for_service_account_token: null
    wait_until_bound: null

rules:
  HuaweiCloud.CCE.Cluster:
    to: huaweicloud_cce_cluster
    code: aos-cluster
    code_sets: [name]
    properties:
      description: description
      flavor: flavor_id
      version: {to: cluster_version, warn: CCE creates only recent versions; leave it out to get the latest}
      multiAZ: {to: multi_az, same_default: true}
      vpcId: vpc_id
      subnetId: subnet_id
      highwaySubnetId: highway_subnet_id
      networkMode: container_network_type
      containerNetworkCIDR: {to: container_network_cidr, same_default: true}
      kubeProxyMode: kube_proxy_mode
    attributes: {refID: id}

  HuaweiCloud.CCE.NodePool:
    to: huaweicloud_cce_node_pool
    code: aos-node-pool
    code_sets: [name, cluster_id, os]
    # Otherwise a change of `instances` would be ignored.
    set: {ignore_initial_node_count: false}
    properties:
      flavor: flavor_id
      instances: initial_node_count
      availabilityZone: availability_zone
      sshKeyName: key_pair
      nodePasswd: password
      publicKey: {inert: only a prepaid order needs it; the nodes are paid by use}
      publicIp: {lost: a node pool of the provider gives its nodes no public address}
      labels: {to: labels, as: {pairs: [key, value]}}
      # The provider encodes a script unless it is Base64 already.
      preInstall: extend_params.preinstall
      postInstall: extend_params.postinstall
      rootVolume.volumeType: root_volume.volumetype
      rootVolume.size: root_volume.size
      dataVolumes:
        to: data_volumes
        properties:
          volumeType: volumetype
          size: size
          hw:passthrough: hw_passthrough
          multiAttach: {lost: the disks of a node pool cannot be shared}

  HuaweiCloud.CCE.HelmRelease:
    to: huaweicloud_cce_release
    code: aos-helm-release
    code_sets: [name, cluster_id, chart_id, version]
    set: {values_json: "{}"}
    properties:
      namespace: namespace
      values: {to: values_json, as: json}
    attributes: {refName: name}

  HuaweiCloud.CCE.Addon.AutoScaler:
    to: huaweicloud_cce_addon
    code: aos-autoscaler
    code_sets: [cluster_id, template_name]
    note: each kind of node becomes a node pool that the add-on scales
    properties:
      publicKey: {inert: only a prepaid order needs it; the nodes are paid by use}

  HuaweiCloud.CCE.Pod:
    <<: &object {code: aos-kubernetes, code_sets: [metadata, spec]}
    to: kubernetes_pod_v1
    # A pod that ends at once is no failure.
    set: {target_state: [Running, Succeeded]}
  HuaweiCloud.CCE.Deployment: {<<: *object, to: kubernetes_deployment_v1}
  HuaweiCloud.CCE.StatefulSet: {<<: *object, to: kubernetes_stateful_set_v1}
  HuaweiCloud.CCE.DaemonSet: {<<: *object, to: kubernetes_daemon_set_v1}
  # The provider waits one minute for a job, and AOS sixty for a stack.
  HuaweiCloud.CCE.Job: {<<: *object, to: kubernetes_job_v1, set: {timeouts.create: 60m}}
  HuaweiCloud.CCE.Service: {<<: *object, to: kubernetes_service_v1}
  HuaweiCloud.CCE.Ingress: {<<: *object, to: kubernetes_ingress_v1}
  HuaweiCloud.CCE.Secret: {to: kubernetes_secret_v1, code: aos-secret, code_sets: [metadata]}
  HuaweiCloud.CCE.ConfigMap: {to: kubernetes_config_map_v1, code: aos-config-map, code_sets: [metadata]}

  HuaweiCloud.CCE.Storage.EVS: &claim
    to: kubernetes_persistent_volume_claim_v1
    code: aos-claim
    code_sets: [metadata, spec]
    # Some classes bind a claim only once a pod uses it, and that pod waits for the claim.
    set: {wait_until_bound: false}
  HuaweiCloud.CCE.Storage.OBS: *claim
  HuaweiCloud.CCE.Storage.SFS:
    <<: *claim
    lost_attributes: {status: the provider does not tell the phase of a claim}
