ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Logs: {Type: 'ALIYUN::SLS::Project', Properties: {Name: shop-logs, Colour: red}}
