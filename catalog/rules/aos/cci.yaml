# CCI serves the Kubernetes API (github.com/huaweicloudDocs/cci). The provider's own `cciv2` types are
# for its successor, CCI 2.0, and hold only a part of a manifest.
version: 1

rules:
  HuaweiCloud.CCI.Namespace:
    to: huaweicloud_cci_namespace
    code: aos-serverless-namespace
    code_sets: [name]
    properties:
      flavor: type
    attributes: {refName: name}

  HuaweiCloud.CCI.Deployment:
    <<: &object {code: aos-kubernetes, code_sets: [metadata, spec]}
    to: kubernetes_deployment_v1
  HuaweiCloud.CCI.StatefulSet: {<<: *object, to: kubernetes_stateful_set_v1}
  HuaweiCloud.CCI.Job: {<<: *object, to: kubernetes_job_v1, set: {timeouts.create: 60m}}
  HuaweiCloud.CCI.Service: {<<: *object, to: kubernetes_service_v1}
  HuaweiCloud.CCI.Ingress: {<<: *object, to: kubernetes_ingress_v1, code: aos-serverless-ingress}
  HuaweiCloud.CCI.Secret: {to: kubernetes_secret_v1, code: aos-secret, code_sets: [metadata]}
  HuaweiCloud.CCI.ConfigMap: {to: kubernetes_config_map_v1, code: aos-config-map, code_sets: [metadata]}

  HuaweiCloud.CCI.Storage.EVS: &claim
    to: kubernetes_persistent_volume_claim_v1
    code: aos-claim
    code_sets: [metadata, spec]
    set: {wait_until_bound: false}
  HuaweiCloud.CCI.Storage.SFS: *claim
