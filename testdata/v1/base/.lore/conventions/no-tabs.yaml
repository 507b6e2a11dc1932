id: no-tabs
summary: Indent with spaces.
status: retired
rule: {each: line, forbid: 'line.text startsWith "\t"'}
retired: {since: "2024-01-08", until: "2025-02-03", by: reviewer-1, reason: gofmt decides, url: "https://git.example.com/shop/-/merge_requests/7", replaced_by: final-newline}
