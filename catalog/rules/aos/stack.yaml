version: 1

rules:
  HuaweiCloud.AOS.Stack:
    code: aos-stack
    lost_attributes: {refID: a module has no id, refName: a module has no name in the cloud}

  HuaweiCloud.AOS.Batch:
    code: aos-batch
