version: 1

rules:
  ALIYUN::CAS::Certificate:
    to: alicloud_ssl_certificates_service_certificate
    properties:
      Name: certificate_name
      Cert: cert
      Key: key
      Lang: {inert: it is the language of the API's messages}
      SourceIp: {inert: it only tells the API where the request comes from}
    attributes: {Ref: id, CertId: id}
