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
    mirrors.baidubce.com: an internal package mirror
    .baidubce.com: an endpoint
    .bcebos.com: an object storage endpoint
  # The last release, for a source that names only the major one.
  last_releases: {CentOS 6: 10, CentOS 7: 9}
  # A host name has only lower case, digits and single `-` or `.`, starts with a letter and ends with neither
  # sign (the COS manual, BCE::BCC::Instance). These replacements make one of a name in lower case.
  host_name_repairs:
    '[^a-z0-9]{2,}|[^a-z0-9.]': '-'
    '^[.-]|[.-]$': ''
    '^([0-9])': 'h${1}'
  # As Cloudbase-Init reads it. No document confirms that Baidu's Windows images have that.
  windows_headers: {powershell: '#ps1', batch: rem cmd}
  boot_endpoints: {metadata: 169.254.169.254, public site: 'https://cloud.baidu.com/'}
  # What each of these types gives a running server.
  attachments: {baiducloud_eip_association: public address, baiducloud_cds_attachment: disk, baiducloud_cds: disk}
  # The script markers that answer from any cloud.
  public_markers: {.baidubce.com: true, .bcebos.com: true}
  # What takes the place of an address in a script.
  script_twins:
    mirror of CentOS: mirrors.baidubce.com/centos/
    mirror of EPEL: mirrors.baidubce.com/epel/
    mirror of Ubuntu: mirrors.baidubce.com/ubuntu/
    mirror of Debian: mirrors.baidubce.com/debian/
    mirrors of Alibaba: mirrors.aliyun.com/
