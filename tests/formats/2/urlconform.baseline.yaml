# Known violations, with an entry for each cause. `cases` pins every wrong output, so a new or worse one fails.
# `urlconform baseline` rewrites this file. It keeps an entry's owner, reason and expires (YYYY-MM-DD).
version: 2
known:
  "partner/urls":
    encode-param:
      - { cause: wrong-charset, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "张三 & 李四", actual: "%E5%BC%A0%E4%B8%89+%26+%E6%9D%8E%E5%9B%9B" },
          cases: [{ verdict: corrupt, pins: "yzSesyjoBeb_YzmzQAMmBSBY" }] }
      - { cause: plus-for-space, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "a b", actual: "a+b" },
          cases: [{ verdict: equivalent, pins: "a_gn4Mt1jDozgnYyACAABQAI" }] }
  "team/api":
    client:
      - { cause: space-as-plus, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { site: "receipt(name)", input: "a b", actual: "a+b" },
          cases: [{ verdict: corrupt, pins: "HhnTkJ5kjDozgnYyACAABQAI" }] }
  "team/urls":
    encode-param:
      - { cause: delimiter-left-bare, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "张三 & 李四", actual: "%E5%BC%A0%E4%B8%89+&+%E6%9D%8E%E5%9B%9B" },
          cases: [{ verdict: corrupt, pins: "yzSesyjozmFzzu8wACAARUAI" }] }
    encode-list:
      - { cause: comma-for-repeat, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: { list: ["1", "a,b"] }, actual: "id=1%2Ca%2Cb" },
          cases: [{ verdict: corrupt, also: [separator-escaped], pins: "HZgou7iza4RYlQbNBEAIECIA" }] }
    decode-list:
      - { cause: blank-dropped, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "id=1&id=", actual: { list: ["1"] } },
          cases: [{ verdict: corrupt, pins: "NJx2tbSwNelpABfyAAAAAAAA" }] }
    build-url:
      - { cause: space-as-plus, count: 2, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "a b", actual: "a+b" },
          cases: [{ verdict: corrupt, pins: "a_gn4Mt1jDozgnYyACAABQAI yzSesyjoBeb_YzmzACAABQAI" }] }
    name-download:
      - { cause: space-as-plus, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "季度报告 2026.pdf", actual: "attachment; filename=%E5%AD%A3%E5%BA%A6%E6%8A%A5%E5%91%8A+2026.pdf" },
          cases: [{ verdict: corrupt, pins: "IKEwb_bSbVHeFiD3ALXkd3tJ" }] }
  "team/urls -> team/urls":
    encode-param:
      - { cause: delimiter-left-bare, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "张三 & 李四", actual: "张三+" },
          cases: [{ verdict: corrupt, pins: "yzSesyjoz9nOlPC5AGFAACgIzmE" }] }
      - { cause: plus-kept, count: 1, owner: "payments", reason: "old client", expires: "2999-12-31",
          example: { input: "a b", actual: "a+b" },
          cases: [{ verdict: corrupt, pins: "a_gn4Mt1jDozgnYyAAEAAAAIjDo" }] }
# The inputs at the time, which tell a new vector from a new fault.
inputs-seen: "BmVsmw7TboIaZFPVHZgouyChMG80nHa1TsjR7VCd6utr-CfgjDozgo8EEfekzgOWxrMutMs0nrPw0ZWZ-hZSXg"
