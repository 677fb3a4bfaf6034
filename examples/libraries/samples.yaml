# The inputs of the tables in README.md, and of the libraries' own documentation.
vectors:
  - { id: sample-space, text: "polar bears" }
  - { id: sample-marks, text: "a b+~*!:&" }
  - { id: sample-semicolon, text: "a;b" }
  - { id: sample-hashtag, text: "cute #puppies" }
  - { id: sample-unescaped, text: "中%41" }
  - { id: sample-plus, wire: "a+b" }
  - { id: sample-percent, wire: "100%" }
  - { id: sample-list, pairs: [["a", "b"], ["a", "c"]] }
  - { id: sample-query, query: "a=123&a=456&b=789" }
  - { id: sample-encoded-query, query: "q=a+b%26c" }
  - { id: sample-items, list: ["a,b", "c"] }
  - { id: sample-no-items, list: [] }
  - { id: sample-one-item, list-query: "id=1" }
