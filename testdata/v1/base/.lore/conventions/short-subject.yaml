id: short-subject
summary: Keep commit subjects short.
rule: {each: commit, require: len(commit.subject) <= options.max, options: {max: 50}}
