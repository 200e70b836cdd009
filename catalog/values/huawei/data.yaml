version: 1
tables:
  # By vCPU and GiB, smallest first: the flavor without a standby, then with one.
  # AOS writes these; Terraform looks up a flavor of the same size.
  mysql_classes:
    2x4: [rds.mysql.n1.large.2, rds.mysql.n1.large.2.ha]
    2x8: [rds.mysql.n1.large.4, rds.mysql.n1.large.4.ha]
    4x8: [rds.mysql.n1.xlarge.2, rds.mysql.n1.xlarge.2.ha]
    4x16: [rds.mysql.n1.xlarge.4, rds.mysql.n1.xlarge.4.ha]
    8x16: [rds.mysql.n1.2xlarge.2, rds.mysql.n1.2xlarge.2.ha]
    8x32: [rds.mysql.n1.2xlarge.4, rds.mysql.n1.2xlarge.4.ha]
  # Likewise, with cores of their own.
  mysql_dedicated_classes:
    2x4: [rds.mysql.x1.large.2, rds.mysql.x1.large.2.ha]
    2x8: [rds.mysql.x1.large.4, rds.mysql.x1.large.4.ha]
    2x16: [rds.mysql.x1.large.8, rds.mysql.x1.large.8.ha]
    4x8: [rds.mysql.x1.xlarge.2, rds.mysql.x1.xlarge.2.ha]
    4x16: [rds.mysql.x1.xlarge.4, rds.mysql.x1.xlarge.4.ha]
    4x32: [rds.mysql.x1.xlarge.8, rds.mysql.x1.xlarge.8.ha]
    8x16: [rds.mysql.x1.2xlarge.2, rds.mysql.x1.2xlarge.2.ha]
    8x32: [rds.mysql.x1.2xlarge.4, rds.mysql.x1.2xlarge.4.ha]
    8x64: [rds.mysql.x1.2xlarge.8, rds.mysql.x1.2xlarge.8.ha]
    16x32: [rds.mysql.x1.4xlarge.2, rds.mysql.x1.4xlarge.2.ha]
    16x64: [rds.mysql.x1.4xlarge.4, rds.mysql.x1.4xlarge.4.ha]
    16x128: [rds.mysql.x1.4xlarge.8, rds.mysql.x1.4xlarge.8.ha]
    32x128: [rds.mysql.x1.8xlarge.4, rds.mysql.x1.8xlarge.4.ha]
    32x256: [rds.mysql.x1.8xlarge.8, rds.mysql.x1.8xlarge.8.ha]
    64x256: [rds.mysql.x1.16xlarge.4, rds.mysql.x1.16xlarge.4.ha]
    64x512: [rds.mysql.x1.16xlarge.8, rds.mysql.x1.16xlarge.8.ha]
  sql_storage_classes:
    {COMMON: economy, HIGH: economy, ULTRAHIGH: fast, CLOUDSSD: fast, LOCALSSD: fast, ESSD: fastest}
  sql_storage_codes: {economy: CLOUDSSD, general: CLOUDSSD, fast: CLOUDSSD, fastest: ESSD}
  # Each version of MySQL and PostgreSQL, and the oldest on sale that is no older. By the product notices of RDS,
  # sales ended on 2024-07-01 for MySQL 5.6 and PostgreSQL up to 11, and on 2025-05-01 for PostgreSQL 12.
  sql_versions:
    {"5.5": "5.7", "5.6": "5.7", "5.7": "5.7", "8.0": "8.0", "9.4": "13", "9.5": "13", "9.6": "13", "10.0": "13",
     "11.0": "13", "12.0": "13", "13.0": "13", "14.0": "14", "15.0": "15", "16.0": "16"}
  # Likewise. By the version life cycle in the manual of DCS, sales ended in 2021-02 for Redis 3 and in 2025-09 for Redis 4.
  cache_versions: {"2.8": "5.0", "3.0": "5.0", "4.0": "5.0", "5.0": "5.0", "6.0": "6.0"}
  bucket_classes: {STANDARD: standard, WARM: infrequent, STANDARD_IA: infrequent, COLD: archive, GLACIER: archive}
  bucket_codes: {standard: STANDARD, infrequent: WARM, archive: COLD}
  file_system_classes: {STANDARD: capacity, PERFORMANCE: performance}
  file_system_codes: {capacity: STANDARD, performance: PERFORMANCE}
  # By the provider's manual for dds_instance.
  mongodb_versions: {'3.4': '4.0', '4.0': '4.0', '4.2': '4.2', '4.4': '4.4', '5.0': '5.0'}
  # By the CSS manual's supported cluster versions.
  search_versions:
    {'5.5': 7.10.2, '5.6': 7.10.2, '6.3': 7.10.2, '6.7': 7.10.2, '6.8': 7.10.2, '7.4': 7.10.2, '7.7': 7.10.2, '7.10': 7.10.2}
  # The runtimes of functions, by language and version.
  function_runtimes:
    {java8: Java8, java11: Java11, nodejs10: Node.js10.16, nodejs12: Node.js12.13, nodejs14: Node.js14.18,
     nodejs16: Node.js16.17, nodejs18: Node.js18.15, python2.7: Python2.7, python3: Python3.6, python3.9: Python3.9,
     python3.10: Python3.10, go1: Go1.x, php7.2: PHP7.3}
  # For each metric: its namespace, its name and the dimension of a resource. By the Cloud Eye manual.
  metrics:
    CPU of a server: SYS.ECS cpu_util instance_id
    CPU of a server by its agent: AGT.ECS cpu_usage instance_id
    memory of a server by its agent: AGT.ECS mem_usedPercent instance_id
    CPU of a database: SYS.RDS rds001_cpu_util rds_cluster_id
    memory of a database: SYS.RDS rds002_mem_util rds_cluster_id
    storage of a database: SYS.RDS rds039_disk_util rds_cluster_id
