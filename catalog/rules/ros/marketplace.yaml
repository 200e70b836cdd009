version: 1

rules:
  ALIYUN::MarketPlace::Order:
    to: alicloud_market_order
    properties:
      ProductCode: product_code
      SkuCode: package_version
      ChargeType: {to: pay_type, values: charge_types}
      PricingCycle: pricing_cycle
      Duration: duration
      Quantity: quantity
      Preference: components
    attributes: {Ref: id, OrderId: id}
