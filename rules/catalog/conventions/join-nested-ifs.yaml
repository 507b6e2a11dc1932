version: 1
id: join-nested-ifs
summary: Join an if that holds nothing but another if.
why: One condition at one level is easier to read than two at two.
advice: Join the conditions with &&, or write else if.
severity: note
rule:
  analyzer: nestedif
  options: {max_width: 80}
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
