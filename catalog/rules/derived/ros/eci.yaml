# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ECI::ImageCache:
    to: data.alicloud_eci_image_caches
    derived: true
    properties:
      ImageCacheId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ContainerGroupId: caches.0.container_group_id
      ExpireDateTime: caches.0.expire_date_time
      ImageCacheId: caches.0.id
      ImageCacheName: caches.0.image_cache_name
      Images: caches.0.images
      Progress: caches.0.progress
      SnapshotId: caches.0.snapshot_id
  DATASOURCE::ECI::ImageCaches:
    to: data.alicloud_eci_image_caches
    derived: true
    properties:
      ImageCacheName: image_cache_name
      SnapshotId: snapshot_id
      ImageCacheId: ids
      Limit:
        closes: no filter matches it, so the provider would find more
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ImageCacheIds: ids
      Ref: ids
