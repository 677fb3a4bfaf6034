# Names of downloads. Each `expect` follows RFC 6266 appendix D, with the escapes of Python's quote.
vectors:
  - id: download-plain
    filename: "report.pdf"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"report.pdf\"; filename*=UTF-8''report.pdf"

  - id: download-chinese
    filename: "季度报告.pdf"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"_.pdf\"; filename*=UTF-8''%E5%AD%A3%E5%BA%A6%E6%8A%A5%E5%91%8A.pdf"

  - id: download-chinese-and-space
    filename: "季度报告 2026.pdf"
    note: URLEncoder gives it a plus.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"_ 2026.pdf\"; filename*=UTF-8''%E5%AD%A3%E5%BA%A6%E6%8A%A5%E5%91%8A%202026.pdf"

  - id: download-space
    filename: "annual report.pdf"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"annual report.pdf\"; filename*=UTF-8''annual%20report.pdf"

  - id: download-copy
    filename: "report (1).pdf"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"report _1_.pdf\"; filename*=UTF-8''report%20%281%29.pdf"

  - id: download-full-width
    filename: "合同（终稿）：附件.docx"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"_.docx\"; filename*=UTF-8''%E5%90%88%E5%90%8C%EF%BC%88%E7%BB%88%E7%A8%BF%EF%BC%89%EF%BC%9A%E9%99%84%E4%BB%B6.docx"

  - id: download-latin-1
    filename: "résumé.pdf"
    note: It fits a header, where the browser then guesses its charset.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"r_sum_.pdf\"; filename*=UTF-8''r%C3%A9sum%C3%A9.pdf"

  - id: download-decomposed
    filename: "cafe\u0301.txt"
    note: As macOS writes it.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"cafe_.txt\"; filename*=UTF-8''cafe%CC%81.txt"

  - id: download-emoji
    filename: "party🎉.png"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"party_.png\"; filename*=UTF-8''party%F0%9F%8E%89.png"

  - id: download-plus
    filename: "C++ notes.txt"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"C_ notes.txt\"; filename*=UTF-8''C%2B%2B%20notes.txt"

  - id: download-ampersand
    filename: "R&D=#1.xlsx"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"R_D_1.xlsx\"; filename*=UTF-8''R%26D%3D%231.xlsx"

  - id: download-semicolon
    filename: "a;b.txt"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"a_b.txt\"; filename*=UTF-8''a%3Bb.txt"

  - id: download-comma
    filename: "Smith, John.pdf"
    note: Outside quotes, Chromium takes it for two headers and shows an error.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"Smith_ John.pdf\"; filename*=UTF-8''Smith%2C%20John.pdf"

  - id: download-apostrophe
    filename: "O'Brien.pdf"
    note: It delimits the charset in filename*, and encodeURIComponent leaves it bare.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"O_Brien.pdf\"; filename*=UTF-8''O%27Brien.pdf"

  - id: download-apostrophe-chinese
    filename: "Tom's 简历.pdf"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"Tom_s _.pdf\"; filename*=UTF-8''Tom%27s%20%E7%AE%80%E5%8E%86.pdf"

  - id: download-percent
    filename: "100%.txt"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"100_.txt\"; filename*=UTF-8''100%25.txt"

  - id: download-escape
    filename: "a%20b.txt"
    note: Browsers decode it in a plain filename.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"a_20b.txt\"; filename*=UTF-8''a%2520b.txt"

  - id: download-quotes
    filename: "say \"hi\".txt"
    note: Browsers save "_" for a quote, which is no fault of the sender.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"say _hi_.txt\"; filename*=UTF-8''say%20%22hi%22.txt"

  - id: download-quote-then-semicolon
    filename: "5\" disk; v2.txt"
    note: Unescaped, the quote ends the name and lets its author choose the extension.
    tags: [download]
    expect:
      name-download: "attachment; filename=\"5_ disk_ v2.txt\"; filename*=UTF-8''5%22%20disk%3B%20v2.txt"

  - id: download-colon
    filename: "10:30 minutes.txt"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"10_30 minutes.txt\"; filename*=UTF-8''10%3A30%20minutes.txt"

  - id: download-line-break
    filename: "a\r\nX-Injected: 1.txt"
    tags: [download]
    expect:
      name-download: "attachment; filename=\"a_X-Injected_ 1.txt\"; filename*=UTF-8''a%0D%0AX-Injected%3A%201.txt"
