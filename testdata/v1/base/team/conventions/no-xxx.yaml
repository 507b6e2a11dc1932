id: no-xxx
summary: Leave no XXX.
rule: {each: line, forbid: 'line.text contains "XXX"'}
