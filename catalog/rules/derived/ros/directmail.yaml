# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::DirectMail::Domain:
    to: data.alicloud_direct_mail_domains
    derived: true
    properties:
      DomainId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CnameAuthStatus: domains.0.cname_auth_status
      CnameConfirmStatus: domains.0.cname_confirm_status
      CnameRecord: domains.0.cname_record
      CreateTime: domains.0.create_time
      DefaultDomain: domains.0.default_domain
      DnsMx: domains.0.dns_mx
      DnsSpf: domains.0.dns_spf
      DnsTxt: domains.0.dns_txt
      DomainId: domains.0.id
      DomainName: domains.0.domain_name
      DomainType: domains.0.domain_type
      IcpStatus: domains.0.icp_status
      MxAuthStatus: domains.0.mx_auth_status
      MxRecord: domains.0.mx_record
      SpfAuthStatus: domains.0.spf_auth_status
      SpfRecord: domains.0.spf_record
      TlDomainName: domains.0.tl_domain_name
      TracefRecord: domains.0.tracef_record
  DATASOURCE::DirectMail::Domains:
    to: data.alicloud_direct_mail_domains
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DomainIds: ids
      Ref: ids
