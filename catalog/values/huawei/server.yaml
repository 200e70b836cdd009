version: 1
tables:
  disk_classes: {SATA: basic, SAS: economy, GPSSD: general, SSD: fast, ESSD: fastest}
  disk_codes: {basic: SAS, economy: SAS, general: GPSSD, fast: SSD, fastest: ESSD}
  # AOS is older than the general and the fastest class.
  aos_disk_codes: {basic: SAS, economy: SAS, general: SSD, fast: SSD, fastest: SSD}
  # By vCPU and GiB, for AOS, which cannot look a flavor up.
  machines:
    1x1: s6.small.1
    1x4: s6.medium.4
    2x4: s6.large.2
    2x8: s6.large.4
    4x8: s6.xlarge.2
    4x16: s3.xlarge.4
    8x16: c6.2xlarge.2
    8x32: c6.2xlarge.4
    8x64: m6.2xlarge.8
    16x64: c6.4xlarge.4
  script_markers:
    169.254.169.254: the metadata service
    repo.huaweicloud.com: a package mirror
    mirrors.myhuaweicloud.com: an internal package mirror
    .myhuaweicloud.com: an endpoint
  # How the names of types with shared cores start, by the ECS manual's specifications (ecs_01_0014).
  shared_core_types: {s: general computing, t: general computing-basic}
  # What a look-up must not pick.
  exclusions:
    # Arm, burstable and Flexus flavors, and those for trusted or high-performance computing.
    flavors: '^(k[a-z0-9]+|[tx][0-9][a-z]*|[a-z]+[0-9]+[ht])\.'
  # The last release with a public image, for a source that names only the major one.
  last_releases: {CentOS 6: 10, CentOS 7: 9, CentOS 8: 2}
  # The first line of a Windows script, as Cloudbase-Init reads it.
  windows_headers: {powershell: '#ps1', batch: rem cmd}
  # By the provider's manual for as_configuration (the size before Base64) and for compute_instance.
  user_data_limits: {bytes: 32768, voids the password: true}
  boot_endpoints: {metadata: 169.254.169.254, public site: 'https://www.huaweicloud.com/'}
  # What each of these types gives a running server.
  attachments:
    huaweicloud_compute_eip_associate: public address
    huaweicloud_compute_volume_attach: disk
    huaweicloud_evs_volume: disk
  # The most nodes of a cluster, by the provider's manual for `flavor_id` of cce_cluster.
  cluster_sizes: {small: 50, medium: 200, large: 1000, xlarge: 2000}
  # The script markers that answer from any cloud.
  public_markers: {repo.huaweicloud.com: true, .myhuaweicloud.com: true}
  # The attribute with a server's private address, and the argument that fixes it.
  fixed_addresses: {huaweicloud_compute_instance.access_ip_v4: network.fixed_ip_v4}
  # What takes the place of an address in a script. The metadata paths are those of the manual's EC2-compatible API.
  script_twins:
    own private address: 169.254.169.254/latest/meta-data/local-ipv4
    own public address: 169.254.169.254/latest/meta-data/public-ipv4
    own host name: 169.254.169.254/latest/meta-data/hostname
    mirror of CentOS: repo.huaweicloud.com/centos/
    mirror of EPEL: repo.huaweicloud.com/epel/
    mirror of Ubuntu: repo.huaweicloud.com/ubuntu/
    mirror of Debian: repo.huaweicloud.com/debian/
    mirrors of Alibaba: mirrors.aliyun.com/
  # By number and model of GPU, from the ECS manual's GPU-accelerated types.
  gpu_machines:
    1 T4: pi2.2xlarge.4
    2 T4: pi2.4xlarge.4
    4 T4: pi2.8xlarge.4
    1 V100: p2s.2xlarge.8
    2 V100: p2s.4xlarge.8
    4 V100: p2s.8xlarge.8
    8 V100: p2s.16xlarge.8
