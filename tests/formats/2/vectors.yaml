version: 1
vectors:
  - { id: name, text: "张三 & 李四" }
  - text: "a b"
  - list: ["1", "a,b"]
  - list-query: "id=1&id="
  - filename: "季度报告 2026.pdf"
