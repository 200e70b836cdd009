version: 1
tables:
  disk_classes:
    hdd: basic
    std1: basic
    hp1: economy
    ssd: economy
    cloud_hp1: general
    premium_ssd: general
    enhanced_ssd_pl1: fast
    enhanced_ssd_pl2: fastest
    enhanced_ssd_pl3: fastest
  disk_codes: {basic: hp1, economy: hp1, general: cloud_hp1, fast: enhanced_ssd_pl1, fastest: enhanced_ssd_pl2}
  script_markers:
    169.254.169.254: the metadata service
    .baidubce.com: an endpoint or a package mirror
    .bcebos.com: an object storage endpoint
