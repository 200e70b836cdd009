version: 1

rules:
  HuaweiCloud.APM.AutoScaler:
    none: the provider has no scaling rule for APM; a Kubernetes HorizontalPodAutoscaler does its work today
  HuaweiCloud.APM.Pinpoint:
    none: the provider has no resource that puts an APM probe into a workload
  # As the page on policies spells it.
  HuaweiCloud.APM.PinPoint:
    none: the provider has no resource that puts an APM probe into a workload
  HuaweiCloud.DBSS.Instance:
    none: none of its properties is known; the provider's counterpart is huaweicloud_dbss_instance
  HuaweiCloud.SCM.Cert:
    none: none of its properties is known; the provider's counterpart is huaweicloud_ccm_certificate_import
  HuaweiCloud.ServiceStage.Agent:
    none: none of its properties is known; Huawei is withdrawing it
  HuaweiCloud.ServiceStage.AppGroup:
    none: none of its properties is known; Huawei is withdrawing it
  HuaweiCloud.ServiceStage.ContainerComponent:
    none: none of its properties is known; the provider's nearest is huaweicloud_servicestage_component
  HuaweiCloud.ServiceStage.Job:
    none: none of its properties is known; the provider's nearest is huaweicloud_servicestage_component
  HuaweiCloud.ServiceStage.StatefulApplication:
    none: none of its properties is known; the provider's nearest is huaweicloud_servicestage_component
  HuaweiCloud.ServiceStage.StatelessApplication:
    none: none of its properties is known; the provider's nearest is huaweicloud_servicestage_component
  HuaweiCloud.VSS.WebScan:
    none: it buys a subscription, which the provider cannot
  HuaweiCloud.WAF.service:
    none: it buys a subscription without stating its term, which huaweicloud_waf_cloud_instance needs
  HuaweiCloud.DDS.CommunitySharding:
    none: its zone, version and flavors are not documented; the provider's counterpart is huaweicloud_dds_instance
