# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::GA::Acl:
    to: data.alicloud_ga_acls
    derived: true
    properties:
      AclId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      AclId: acls.0.id
      AclName: acls.0.acl_name
      AddressIPVersion: acls.0.address_ip_version
  DATASOURCE::GA::Acls:
    to: data.alicloud_ga_acls
    derived: true
    properties:
      AclName: acl_name
      AclId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AclIds: ids
      Ref: ids
  DATASOURCE::GA::BandwidthPackage:
    to: data.alicloud_ga_bandwidth_packages
    derived: true
    properties:
      BandwidthPackageId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Bandwidth: packages.0.bandwidth
      BandwidthPackageId: packages.0.id
      BandwidthPackageName: packages.0.bandwidth_package_name
      BandwidthType: packages.0.bandwidth_type
      CbnGeographicRegionIdA: packages.0.cbn_geographic_region_ida
      CbnGeographicRegionIdB: packages.0.cbn_geographic_region_idb
      Description: packages.0.description
      ExpiredTime: packages.0.expired_time
      Type: packages.0.type
  DATASOURCE::GA::BandwidthPackages:
    to: data.alicloud_ga_bandwidth_packages
    derived: true
    properties:
      Type: type
      BandwidthPackageId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      BandwidthPackageIds: ids
      Ref: ids
