version: 1

tables:
  sas_editions: {Anti-virus: level7, Advanced: level3, Enterprise: level2, Ultimate: level8, Value-added Plan: level10}
  sas_renewals: {"true": AutoRenewal, "false": ManualRenewal}

rules:
  ALIYUN::SAS::Instance:
    to: alicloud_threat_detection_instance
    code: ros-security-center
    properties:
      Edition: {to: version_code, values: sas_editions}
      ProtectedServers: buy_number
      VCore: v_core
      AntiRansomware: sas_anti_ransomware
      LogAnalysis: sas_sls_storage
      ContainerImageScan: container_image_scan_new
      QuotaForApplicationProtection: rasp_count
      AutoRenew: {to: renewal_status, values: sas_renewals}
      AntiRansomwareManageService: {lost: the provider cannot order this service, unless: false}
    # ROS requires a period, so it always subscribes.
    set: {payment_type: Subscription}
    attributes: {Ref: id, InstanceId: id}
