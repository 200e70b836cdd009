# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ThreatDetection::AntiBruteForceRule:
    to: alicloud_threat_detection_anti_brute_force_rule
    derived: true
    properties:
      AntiBruteForceRuleName: anti_brute_force_rule_name
      DefaultRule: default_rule
      FailCount: fail_count
      ForbiddenTime: forbidden_time
      Span: span
      UuidList: uuid_list
    attributes:
      AntiBruteForceRuleName: anti_brute_force_rule_name
      DefaultRule: default_rule
      FailCount: fail_count
      ForbiddenTime: forbidden_time
      Span: span
      UuidList: uuid_list
      AntiBruteForceRuleId: id
      Ref: id
  ALIYUN::ThreatDetection::Instance:
    to: alicloud_threat_detection_instance
    derived: true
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
      PaymentType:
        to: payment_type
        values: eip_payment_types
    attributes:
      BuyNumber: buy_number
      ContainerImageScanNew: container_image_scan_new
      CreateTime: create_time
      Honeypot: honeypot
      HoneypotSwitch: honeypot_switch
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
      InstanceId: id
      Ref: id
  DATASOURCE::ThreatDetection::AntiBruteForceRule:
    to: data.alicloud_threat_detection_anti_brute_force_rules
    derived: true
    properties:
      AntiBruteForceRuleId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AntiBruteForceRuleId: rules.0.id
      AntiBruteForceRuleName: rules.0.anti_brute_force_rule_name
      DefaultRule: rules.0.default_rule
      FailCount: rules.0.fail_count
      ForbiddenTime: rules.0.forbidden_time
      Span: rules.0.span
      UuidList: rules.0.uuid_list
  DATASOURCE::ThreatDetection::AntiBruteForceRules:
    to: data.alicloud_threat_detection_anti_brute_force_rules
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AntiBruteForceRuleIds: ids
  DATASOURCE::ThreatDetection::Instances:
    to: data.alicloud_threat_detection_instances
    derived: true
    properties:
      InstanceId: instance_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
