# What Huawei no longer sells, and what takes its place. The versions of databases and caches are in
# catalog/values/huawei/data.yaml.
version: 1

tables:
  # The provider's manuals of huaweicloud_evs_volume and huaweicloud_rds_instance no longer list these.
  retired_disk_types: {SATA: SAS}
  retired_database_disk_types: {COMMON: CLOUDSSD, HIGH: CLOUDSSD}
  # By the CCE user guide, SFS 1.0 (`nfs-rw`, `csi-nas`) is sold out, and the classes of the FlexVolume driver
  # are for clusters up to 1.13 (support.huaweicloud.com/usermanual-cce/cce_10_0318.html).
  retired_storage_classes:
    csi-nas: &files {class: csi-sfs, needs: "a VPC endpoint for SFS 3.0 in the cluster's VPC"}
    nfs-rw: *files
    sata: &high_io {class: csi-disk, annotations: {everest.io/disk-volume-type: SAS}}
    sas: *high_io
    ssd: {class: csi-disk, annotations: {everest.io/disk-volume-type: SSD}}
    obs-standard: {class: csi-obs, annotations: {everest.io/obs-volume-type: STANDARD, csi.storage.k8s.io/fstype: s3fs}}
    obs-standard-ia: {class: csi-obs, annotations: {everest.io/obs-volume-type: WARM, csi.storage.k8s.io/fstype: s3fs}}
  # Those of them that CCI cannot provision either.
  sold_out_serverless_classes: {nfs-rw: SFS 1.0}
