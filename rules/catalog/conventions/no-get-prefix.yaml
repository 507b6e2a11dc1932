version: 1
id: no-get-prefix
summary: Name a getter after what it returns, without Get.
why: In Go, Owner reads a field and SetOwner writes it. Get suggests that something is fetched.
advice: Drop the prefix, unless an interface dictates the name.
severity: note
rule:
  pattern: func ($r $_) $name() $_ { return $r.$_ }
  where: name.text matches `^Get[A-Z]`
examples:
  - {bad: 'func (f *File) GetOwner() string { return f.owner }', good: 'func (f *File) Owner() string { return f.owner }'}
  - good: func (c *Client) GetUser() User { return c.fetch("user") }
