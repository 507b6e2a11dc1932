id: no-print
summary: Log, do not print.
rule: {analyzer: forbiddencall, options: {calls: ["fmt.Print*"]}}
