version: 1

rules:
  ALIYUN::DirectMail::Domain:
    to: alicloud_direct_mail_domain
    properties: {DomainName: domain_name}
    attributes: {Ref: id, DomainName: domain_name, DomainId: id}
