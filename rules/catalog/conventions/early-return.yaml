version: 1
id: early-return
summary: Return or continue early instead of indenting the main path.
why: Each level of indentation is a condition that the reader must keep in mind.
advice: Invert the condition, leave at once, and unindent the rest.
severity: note
rule:
  analyzer: earlyreturn
  options: {min_lines: 10}
examples:
  - bad: |
      func publish(post *Post) {
      	if post != nil {
      		validate(post)
      		render(post)
      		resize(post)
      		compress(post)
      		sign(post)
      		upload(post)
      		index(post)
      		purge(post)
      		announce(post)
      		archive(post)
      	}
      }
    good: |
      func publish(post *Post) {
      	if post == nil {
      		return
      	}
      	validate(post)
      	render(post)
      }
