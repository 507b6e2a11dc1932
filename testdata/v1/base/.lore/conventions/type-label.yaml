id: type-label
summary: Give the change a type label.
severity: note
add_label: type::chore
rule: {each: change, require: 'any(labels, # startsWith "type::")'}
taught: {by: reviewer-1, date: "2025-02-03"}
