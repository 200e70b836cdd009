version: 1
tables:
  # The class of each disk category. The classes pair the clouds' disks by peak IOPS.
  disk_classes:
    cloud: basic
    cloud_efficiency: economy
    cloud_ssd: general
    cloud_essd PL0: general
    cloud_essd: fast
    cloud_essd PL1: fast
    cloud_essd PL2: fastest
    cloud_essd PL3: fastest
  # The category to order for each class.
  disk_codes:
    basic: cloud_efficiency
    economy: cloud_efficiency
    general: cloud_ssd
    fast: cloud_essd
    fastest: cloud_essd
  # GiB per vCPU, by family, or by its letters from the fifth generation on.
  memory_ratios: {ic: 1, c: 2, g: 4, r: 8, hfc: 2, hfg: 4, hfr: 8, n4: 2, mn4: 4, sn1ne: 2, sn2ne: 4}
  # By vCPU and GiB, for ROS, which cannot look a type up.
  machines:
    2x4: ecs.c6.large
    2x8: ecs.g6.large
    4x8: ecs.c6.xlarge
    4x16: ecs.g6.xlarge
    16x64: ecs.g6.4xlarge
  # The ends of host names. The first that fits holds.
  script_markers:
    100.100.100.200: the metadata service
    100.100.2.136: a DNS resolver
    100.100.2.138: a DNS resolver
    mirrors.cloud.aliyuncs.com: an internal package mirror
    -internal.aliyuncs.com: an internal endpoint
    .aliyuncs.com: an endpoint
    mirrors.aliyun.com: a package mirror
    ros-notify: the orchestration signal
  # How the names of types with shared cores start, by the ECS manual's overview of instance families.
  shared_core_types: {ecs.e-: economy, ecs.t: burstable, ecs.s6-: shared standard, ecs.n4.: shared, ecs.mn4.: shared}
  # What a look-up must not pick.
  exclusions:
    # Accelerators, bare metal, local disks and Arm.
    shared cores: '^ecs\.([sv]?gn|ga|f[0-9]|ebm|scc|[id][0-9]|[cgr][0-9]+[mry])'
    # Also every family but those for compute, general use and memory.
    dedicated cores: '^ecs\.([^cgri]|[cgr][^0-9]|i[^c]|[cgr][0-9]+[mrty])'
  # The first line of a Windows script, by the ECS manual on instance user data.
  windows_headers: {powershell: '[powershell]', batch: '[bat]'}
  # How the ids of Windows images start.
  windows_images: {win: Windows Server}
  # Before Base64, by the descriptions of `UserData` in the ROS CDK.
  user_data_limits: {bytes: 32768, in ROS: 16384}
  boot_endpoints: {metadata: 100.100.100.200, public site: 'https://www.aliyun.com/'}
  # Types that wait for a signal from a script, each with its property for what the script calls.
  signal_waits: {'ALIYUN::ROS::WaitCondition': Handle}
  # The script markers that answer from any cloud.
  public_markers: {.aliyuncs.com: true, mirrors.aliyun.com: true}
  # The attribute with a server's private address, and the argument that fixes it.
  fixed_addresses: {alicloud_instance.private_ip: private_ip}
  # Addresses in scripts, with what each gives. The first that fits holds.
  script_addresses:
    100.100.100.200/latest/meta-data/private-ipv4: own private address
    100.100.100.200/latest/meta-data/eipv4: own public address
    100.100.100.200/latest/meta-data/hostname: own host name
    mirrors.cloud.aliyuncs.com/centos/: mirror of CentOS
    mirrors.cloud.aliyuncs.com/epel/: mirror of EPEL
    mirrors.cloud.aliyuncs.com/ubuntu/: mirror of Ubuntu
    mirrors.cloud.aliyuncs.com/debian/: mirror of Debian
    mirrors.cloud.aliyuncs.com/: mirrors of Alibaba
  # GPU families, with the model. `c8g1` in a name says that there are 8 vCPU for each GPU.
  gpu_families: {gn6i: T4, gn6v: V100, gn6e: V100, gn7i: A10}
