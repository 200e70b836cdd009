version: 1
tables:
  # vCPU and GiB of the classes whose names do not say them.
  sql_sizes:
    rds.mysql.t1.small: 1x1
    rds.mysql.s1.small: 1x2
    rds.mysql.s2.large: 2x4
    rds.mysql.s2.xlarge: 2x8
    rds.mysql.s3.large: 4x8
    rds.mysql.m1.medium: 4x16
    rds.mysql.c1.large: 8x16
    rds.mysql.c1.xlarge: 8x32
    rds.mysql.c2.xlarge: 16x64
    rds.mysql.c2.xlp2: 16x96
    rds.mysql.c2.2xlarge: 16x128
  # By vCPU and GiB, smallest first: the class without a standby, then with one. No look-up finds one by size.
  mysql_classes:
    1x2: [mysql.n2.small.1, mysql.n2.small.2c]
    2x4: [mysql.n2.medium.1, mysql.n2.medium.2c]
    2x8: [mysql.n4.medium.1, mysql.x4.medium.2c]
    4x8: [mysql.n2.large.1, mysql.x2.large.2c]
    4x16: [mysql.n4.large.1, mysql.x4.large.2c]
    8x16: [mysql.n2.xlarge.1, mysql.x2.xlarge.2c]
    8x32: [mysql.n4.xlarge.1, mysql.x4.xlarge.2c]
  # Likewise, with cores of their own. The edition without a standby has none, so it gets those above.
  mysql_dedicated_classes:
    2x8: [mysql.n4.medium.1, mysql.x4.medium.2c]
    4x8: [mysql.n2.large.1, mysql.x2.large.2c]
    4x16: [mysql.n4.large.1, mysql.x4.large.2c]
    8x16: [mysql.n2.xlarge.1, mysql.x2.xlarge.2c]
    8x32: [mysql.n4.xlarge.1, mysql.x4.xlarge.2c]
  postgresql_dedicated_classes:
    2x4: [pg.n2.2c.1m, pg.x2.medium.2c]
    2x8: [pg.n4.2c.1m, pg.x4.medium.2c]
    4x16: [pg.n4.4c.1m, pg.x4.large.2c]
  postgresql_classes:
    2x4: [pg.n2.2c.1m, pg.n2.2c.2m]
    2x8: [pg.n4.2c.1m, pg.n4.2c.2m]
    4x16: [pg.n4.4c.1m, pg.n4.4c.2m]
  sql_storage_classes:
    {cloud_ssd: general, local_ssd: fast, cloud_essd: fast, general_essd: fast, cloud_essd2: fastest,
     cloud_essd3: fastest, ESSDPL0: general, ESSDPL1: fast, ESSDPL2: fastest, ESSDPL3: fastest,
     ESSDAUTOPL: fast, essdautopl: fast, PSL4: fast, PSL5: fastest}
  sql_storage_codes: {economy: cloud_essd, general: cloud_essd, fast: cloud_essd, fastest: cloud_essd2}
  # The versions that the provider documents, and the oldest for those that are older. By the manual of Cloud
  # Config (rds-instance-engine-version-check), support for MySQL 5.5 and 5.6 ended on 2025-04-21.
  sql_versions:
    {"5.5": "5.7", "5.6": "5.7", "5.7": "5.7", "8.0": "8.0", "9.5": "10.0", "9.6": "10.0", "10.0": "10.0",
     "11.0": "11.0", "12.0": "12.0", "13.0": "13.0", "14.0": "14.0", "15.0": "15.0"}
  cache_versions: {"2.8": "2.8", "3.0": "4.0", "4.0": "4.0", "5.0": "5.0", "6.0": "6.0", "7.0": "7.0"}
  # GB. The first class of each size is the one that is written.
  cache_sizes:
    redis.master.micro.default: "0.25"
    redis.master.small.default: "1"
    redis.master.mid.default: "2"
    redis.master.stand.default: "4"
    redis.master.large.default: "8"
    redis.master.2xlarge.default: "16"
    redis.master.4xlarge.default: "32"
    redis.shard.micro.ce: "0.25"
    redis.shard.small.2.ce: "1"
    redis.shard.mid.2.ce: "2"
    redis.shard.large.ce: "4"
    redis.shard.xlarge.ce: "8"
  bucket_classes:
    {Standard: standard, IA: infrequent, Archive: archive, ColdArchive: archive, DeepColdArchive: archive}
  bucket_codes: {standard: Standard, infrequent: IA, archive: Archive}
  file_system_classes:
    {Capacity: capacity, Premium: performance, Performance: performance, standard: performance,
     advance: performance}
  file_system_codes: {capacity: Capacity, performance: Performance}
  # vCPU and GiB, by the MongoDB manual's table of replica sets with local disks.
  mongodb_sizes:
    dds.mongo.mid: 1x2
    dds.mongo.standard: 2x4
    dds.mongo.large: 4x8
    dds.mongo.xlarge: 8x16
    dds.mongo.2xlarge: 8x32
    dds.mongo.4xlarge: 16x64
  mongodb_versions: {'4.0': '4.0', '4.2': '4.2', '4.4': '4.4', '5.0': '5.0', '6.0': '6.0', '7.0': '7.0'}
  # For each metric in percent: its namespace, its name and the dimension of a resource.
  function_runtimes: {java8: java8, java11: java11, nodejs14: nodejs14, nodejs16: nodejs16, nodejs18: nodejs18, python3: python3, python3.9: python3.9, python3.10: python3.10, go1: go1, php7.2: php7.2}
  metrics:
    CPU of a server: acs_ecs_dashboard CPUUtilization instanceId
    CPU of a server by its agent: acs_ecs_dashboard cpu_total instanceId
    memory of a server by its agent: acs_ecs_dashboard memory_usedutilization instanceId
    CPU of a database: acs_rds_dashboard CpuUsage instanceId
    memory of a database: acs_rds_dashboard MemoryUsage instanceId
    storage of a database: acs_rds_dashboard DiskUsage instanceId
