version: 1
id: java-spring-mappings
summary: Use @GetMapping, @PostMapping and their like instead of @RequestMapping with a method.
why: The annotation then says the verb at once.
advice: Replace it with the annotation for that verb.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `^\s+@RequestMapping\(.*\bmethod = (RequestMethod\.)?(GET|POST|PUT|PATCH|DELETE)\b`
examples:
  - {bad: '  @RequestMapping(value = "/a", method = RequestMethod.GET)', good: '@GetMapping("/a")', path: Store.java}
