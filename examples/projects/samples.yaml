vectors:
  - text: "R&D 部/#1"
  - query: "tag=a&tag=b&q=%E9%83%A8"
