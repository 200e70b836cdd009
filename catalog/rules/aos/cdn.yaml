version: 1

tables:
  child_types:
    HuaweiCloud.CDN.Cache: &of_domain {by: domainId, of: [HuaweiCloud.CDN.Domain]}
    HuaweiCloud.CDN.Host: *of_domain
    HuaweiCloud.CDN.Https: *of_domain
    HuaweiCloud.CDN.Referer: *of_domain
    HuaweiCloud.CDN.Source: *of_domain
  cache_rule_types: {any: all, file: file_extension, directory: catalog}
  cache_time_units: {second: s, minute: m, hour: h, day: d}
  referer_types: {unused: "off", whiteList: white, blackList: black}

rules:
  HuaweiCloud.CDN.Domain:
    to: huaweicloud_cdn_domain
    code: aos-cdn-domain
    code_sets: [sources]
    warn: AOS names no service area, which CDN now requires; it is mainland China
    set: {service_area: mainland_china}
    properties:
      domainName: name
      businessType: type
    attributes: {refID: id, refName: name}

  HuaweiCloud.CDN.Cache: &setting
    code: aos-setting
    lost_attributes: {refID: a setting becomes part of its domain}
  HuaweiCloud.CDN.Host: *setting
  HuaweiCloud.CDN.Https: *setting
  HuaweiCloud.CDN.Referer: *setting
  HuaweiCloud.CDN.Source: *setting

  HuaweiCloud.CDN.PreheatJob:
    to: huaweicloud_cdn_cache_preheat
    properties:
      urls: urls
    attributes: {refID: id}

  HuaweiCloud.CDN.RefreshJob:
    to: huaweicloud_cdn_cache_refresh
    properties:
      urls: urls
      type: {to: type, same_default: true}
    attributes: {refID: id}
