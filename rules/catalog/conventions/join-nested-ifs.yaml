version: 1
id: join-nested-ifs
summary: Join nested ifs, and adjacent ones that do the same, into one condition.
why: One condition is easier to read than two.
advice: Join the conditions with && or ||, or write else if.
severity: note
rule:
  language: [go, python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: nestedif
  options: {max_width: 80, adjacent: true}
examples:
  - bad: |
      if open || forced {
      	if ready {
      		send()
      	}
      }
    good: |
      if (open || forced) && ready {
      	send()
      }
  - {bad: "if (open) {\n  if (ready) {\n    send()\n  }\n}\n", good: "if (open && ready) {\n  send()\n}\n", path: store.js}
