# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CAS::Certificate:
    to: alicloud_ssl_certificates_service_certificate
    derived: true
    properties:
      Cert: cert
      Key: key
      Name: certificate_name
      SourceIp:
        closes: it may restrict access, and no argument matches it
