// The words that only the playground has.

import { isChinese } from "../../viewer/words.js";

const english = {
  title: "stackshift playground",
  privacy: "Runs in your browser. Nothing is uploaded.",
  examples: "Examples…",
  blank: "Empty template",
  openFiles: "Open files",
  openFolder: "Open folder",
  convert: "Convert",
  to: "To",
  ownCloud: "Terraform (the same cloud)",
  copy: "Copy",
  copied: "Copied",
  download: "Download ZIP",
  file: "File to edit",
  paste: "Paste a ROS, AOS or COS template, or Terraform code.",
  discard: "Your edits will be lost. Go on?",
  tooMuch: (files: number, megabytes: number) => `Open at most ${files} files, of ${megabytes} MiB in all.`,
  nothingToOpen: "There is no file to convert. Hidden files and Terraform state are not read.",
  failed: (why: string) => `That did not work (${why}). Your text is still here.`,
  exampleNames: {
    "ros/three-tier.yml": "ROS: three tiers",
    "ros/web-servers.yml": "ROS: web servers",
    "tosca/three-tier-aos.yml": "AOS: three tiers",
    "tosca/nested": "AOS: nested stacks",
    "cos/workers.json": "COS: workers",
    "terraform/alibaba-shop": "Terraform: a shop on Alibaba Cloud",
    "terraform/huawei-shop": "Terraform: a shop on Huawei Cloud",
    "terraform/baidu-shop": "Terraform: a shop on Baidu AI Cloud",
  },
};

const chinese: typeof english = {
  title: "stackshift 在线试用",
  privacy: "在您的浏览器中运行，不会上传任何内容。",
  examples: "示例…",
  blank: "空白模板",
  openFiles: "打开文件",
  openFolder: "打开文件夹",
  convert: "转换",
  to: "目标",
  ownCloud: "Terraform（同一朵云）",
  copy: "复制",
  copied: "已复制",
  download: "下载 ZIP",
  file: "要编辑的文件",
  paste: "请粘贴 ROS、AOS 或 COS 模板，或 Terraform 代码。",
  discard: "您的修改将会丢失。是否继续？",
  tooMuch: (files, megabytes) => `最多可打开 ${files} 个文件，总计不超过 ${megabytes} MiB。`,
  nothingToOpen: "没有可转换的文件。隐藏文件和 Terraform 状态文件不会被读取。",
  failed: (why) => `操作失败（${why}）。您的文本仍然保留。`,
  exampleNames: {
    "ros/three-tier.yml": "ROS：三层架构",
    "ros/web-servers.yml": "ROS：Web 服务器",
    "tosca/three-tier-aos.yml": "AOS：三层架构",
    "tosca/nested": "AOS：嵌套堆栈",
    "cos/workers.json": "COS：工作节点",
    "terraform/alibaba-shop": "Terraform：阿里云上的商城",
    "terraform/huawei-shop": "Terraform：华为云上的商城",
    "terraform/baidu-shop": "Terraform：百度智能云上的商城",
  },
};

export const pageWords = isChinese ? chinese : english;
