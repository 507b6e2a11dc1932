version: 1
id: no-else-after-return
summary: Do not write else after a branch that returns.
why: The else adds a level of indentation and no meaning.
advice: Remove the else, and unindent its block.
severity: warning
rule:
  language: [go, python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: elseafterreturn
  options: {else_if: false}
examples:
  - bad: |
      if err != nil {
      	return err
      } else {
      	use(value)
      }
    good: |
      if err != nil {
      	return err
      }
      use(value)
  - good: |
      if value, err := load(); err != nil {
      	return err
      } else {
      	use(value)
      }
  - {bad: "if not items:\n    return 0\nelse:\n    send(items)\n", good: "if not items:\n    return 0\nsend(items)\n", path: store.py}
