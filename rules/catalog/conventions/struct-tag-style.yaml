version: 1
id: struct-tag-style
summary: Write the names in JSON and YAML tags in the project's one style.
why: They are the public format, and cannot be respelled once somebody reads it.
advice: Respell the name, unless another system dictates it.
severity: warning
exclude: ['**/*_test.go']
rule:
  analyzer: tagshape
  options:
    keys: [json, yaml]
    style: snake
examples:
  - bad: 'type User struct{ ID int `json:"userId"` }'
    good: 'type User struct{ ID int `json:"user_id,omitempty"` }'
