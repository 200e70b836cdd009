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

  ALIYUN::ThreatDetection::AntiBruteForceRule:
    to: alicloud_threat_detection_anti_brute_force_rule
    properties:
      AntiBruteForceRuleName: anti_brute_force_rule_name
      DefaultRule: default_rule
      FailCount: fail_count
      ForbiddenTime: forbidden_time
      Span: span
      UuidList: uuid_list
    attributes:
      {Ref: id, AntiBruteForceRuleName: anti_brute_force_rule_name, DefaultRule: default_rule, FailCount: fail_count,
       ForbiddenTime: forbidden_time, Span: span, UuidList: uuid_list, AntiBruteForceRuleId: id}

  ALIYUN::ThreatDetection::Instance:
    to: alicloud_threat_detection_instance
    properties:
      BuyNumber: buy_number
      ContainerImageScanNew: container_image_scan_new
      Honeypot: honeypot
      HoneypotSwitch: honeypot_switch
      ModifyType: modify_type
      Period: period
      RaspCount: rasp_count
      RenewPeriod: renew_period
      RenewalPeriodUnit: renewal_period_unit
      RenewalStatus: renewal_status
      SasAntiRansomware: sas_anti_ransomware
      SasCspm: sas_cspm
      SasCspmSwitch: sas_cspm_switch
      SasSdk: sas_sdk
      SasSdkSwitch: sas_sdk_switch
      SasSlsStorage: sas_sls_storage
      SasWebguardBoolean: sas_webguard_boolean
      SasWebguardOrderNum: sas_webguard_order_num
      ThreatAnalysis: threat_analysis
      ThreatAnalysisSwitch: threat_analysis_switch
      VCore: v_core
      VersionCode: version_code
      VulCount: vul_count
      VulSwitch: vul_switch
      PaymentType: {to: payment_type, values: eip_payment_types}
      SasSc: sas_sc
      ContainerImageScan:
        to: container_image_scan
        note: "by a deprecated argument, as its successor is `ContainerImageScanNew`"
      ProductType: {inert: the provider tells it from the account's site}
    attributes:
      {Ref: id, BuyNumber: buy_number, ContainerImageScanNew: container_image_scan_new, CreateTime: create_time,
       Honeypot: honeypot, HoneypotSwitch: honeypot_switch, RaspCount: rasp_count, RenewPeriod: renew_period,
       RenewalPeriodUnit: renewal_period_unit, RenewalStatus: renewal_status, SasAntiRansomware: sas_anti_ransomware,
       SasCspm: sas_cspm, SasCspmSwitch: sas_cspm_switch, SasSdk: sas_sdk, SasSdkSwitch: sas_sdk_switch,
       SasSlsStorage: sas_sls_storage, SasWebguardBoolean: sas_webguard_boolean,
       SasWebguardOrderNum: sas_webguard_order_num, ThreatAnalysis: threat_analysis,
       ThreatAnalysisSwitch: threat_analysis_switch, VCore: v_core, VersionCode: version_code, VulCount: vul_count,
       VulSwitch: vul_switch, InstanceId: id}
