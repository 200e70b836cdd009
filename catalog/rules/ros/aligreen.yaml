version: 1

rules:
  ALIYUN::Aligreen::AuditCallback:
    to: alicloud_aligreen_audit_callback
    properties:
      AuditCallbackName: audit_callback_name
      CallbackSuggestions: callback_suggestions
      CallbackTypes: callback_types
      CryptType: crypt_type
      Url: url
    attributes:
      {AuditCallbackName: audit_callback_name, CallbackSuggestions: callback_suggestions, CallbackTypes: callback_types,
       CryptType: crypt_type, Url: url}

  ALIYUN::Aligreen::BizType:
    to: alicloud_aligreen_biz_type
    properties:
      BizTypeImport: biz_type_import
      BizTypeName: biz_type_name
      CiteTemplate: cite_template
      Description: description
      IndustryInfo: industry_info
    attributes:
      {BizTypeName: biz_type_name, CiteTemplate: cite_template, Description: description, IndustryInfo: industry_info}

  ALIYUN::Aligreen::Callback:
    to: alicloud_aligreen_callback
    properties:
      CallbackName: callback_name
      CallbackSuggestions: callback_suggestions
      CallbackTypes: callback_types
      CallbackUrl: callback_url
      CryptType: crypt_type
    attributes:
      {Ref: id, CallbackName: callback_name, CallbackSuggestions: callback_suggestions, CallbackTypes: callback_types,
       CallbackUrl: callback_url, CryptType: crypt_type, CallbackId: id}

  ALIYUN::Aligreen::ImageLib:
    to: alicloud_aligreen_image_lib
    properties:
      BizTypes: biz_types
      Category: category
      Enable: enable
      ImageLibName: image_lib_name
      Scene: scene
    attributes:
      {Ref: id, BizTypes: biz_types, Category: category, Enable: enable, ImageLibName: image_lib_name, Scene: scene,
       ImageLibId: id}

  ALIYUN::Aligreen::KeywordLib:
    to: alicloud_aligreen_keyword_lib
    properties:
      BizTypes: biz_types
      Category: category
      Enable: enable
      KeywordLibName: keyword_lib_name
      Language: language
      LibType: lib_type
      MatchMode: match_mode
      ResourceType: resource_type
    attributes:
      {Ref: id, BizTypes: biz_types, Category: category, Enable: enable, KeywordLibName: keyword_lib_name,
       Language: language, LibType: lib_type, MatchMode: match_mode, ResourceType: resource_type, KeywordLibId: id}
