vectors:
  - text: "PO-2024-17"
  - text: "PO/2024/17"
  - text: "季度 报告"
  - list: ["red", "green"]
  - list: ["Smith, John"]
  - list: ["Smith, John", "张三"]
