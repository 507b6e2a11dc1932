version: 1
id: java-build-once
summary: Create a reusable object, such as a compiled Pattern, a Gson or an ObjectMapper, once in a static field, not on each call.
why: It is costly to create, and safe to share between threads.
advice: Move it to a static final constant.
severity: note
exclude: [%tests%]
rule:
  language: java
  pattern:
    - Pattern.compile("$_")
    - DateTimeFormatter.ofPattern("$_")
    - new Gson()
    - new GsonBuilder().create()
    - new GsonBuilder().setPrettyPrinting().create()
    - new ObjectMapper()
  inside: '$_ $name($*_) { $*body }'
  # These run once, keep the object, or exist to make one. A mapper that is set up for one call cannot be shared.
  not_inside: ['@Bean $_ $_($*_)', '@Provides $_ $_($*_)', '@PostConstruct $_ $_($*_)', '$_ = $_;', 'ObjectMapper $_($*_)', 'Gson $_($*_)', 'Pattern $_($*_)']
  where: >-
    not (name.text matches `^(main|init\w*|setUp|configure\w*)$`)
    && not (body.text contains "new ObjectMapper()" && body.text matches `\.(register\w+|configure|enable\w*|disable\w*|addMixIn|set\w*(Inclusion|Format|Strategy|Visibility|Provider|Values|TimeZone))\(`)
examples:
  - bad: 'class Store { boolean valid(String id) { return Pattern.compile("[a-z]+").matcher(id).matches(); } }'
    good: 'class Store { static final Pattern ID = Pattern.compile("[a-z]+"); }'
    path: Store.java
  - {good: 'class Store { ObjectMapper mapper() { return new ObjectMapper(); } Matcher find(String word) { return Pattern.compile(word).matcher(text); } }', path: Store.java}
  - {good: 'class Store { String show(Module extra) { ObjectMapper mapper = new ObjectMapper(); mapper.registerModule(extra); return write(mapper); } }', path: Store.java}
  - {good: 'class Store { String show(Module extra) { return write(new ObjectMapper().registerModule(extra)); } }', path: Store.java}
