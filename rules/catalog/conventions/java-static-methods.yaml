version: 1
id: java-static-methods
summary: Make a private method static when it uses no instance state.
why: A reader then knows that it depends only on its arguments.
advice: Add static.
severity: note
rule:
  language: java
  pattern: 'private $_ $name($*params) { $*body }'
  not_inside: ['new $_($*_) { $*_ }', 'enum $_ { $*_ }']
  lacks: ['@$_ $_ $name($*_)', '@$_($*_) $_ $name($*_)', 'static $_ $name($*_)', 'synchronized $_ $name($*_)', 'this', 'super']
  # One file does not show what a class inherits, so every bare name must be a keyword, a local or a static method.
  # Type parameters and inner classes tie a method to its instance without a name, and this::name does not compile for a static method.
  where: >-
    not (file.content contains "@UtilityClass") && body.text != "" && not (name.text matches `^(read|write)(Object|Resolve|Replace)`)
    && not (file.content matches `\b[a-z]\w*::` + name.text + `\b`)
    && (let code = substitute(params.text + ") " + body.text, `"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|//.*|/\*(?s:.*?)\*/`, ";");
    let bare = substitute(code, `(\.|::)\s*\w+|\b(if|else|for|while|do|switch|case|default|break|continue|return|throw|try|catch|finally|new|instanceof|final|null|true|false|yield|assert)\b`, ";");
    let known = concat(["var", "int", "long", "boolean", "byte", "char", "short", "float", "double"],
    captureAll(substitute(code, `\b(return|throw|case|else|yield|assert)\b`, ";"), `(?:\w|[\w?\]]>+|\])\s+([a-z]\w*)\s*[=;:,)]`), captureAll(code, `(\w+)\s*->`));
    let names = filter(captureAll(bare, `\b[a-z_]\w*\(?`), # not in known);
    all(names, # endsWith "(" && trimSuffix(#, "(") in captureAll(file.content, `import static [\w.]+\.(\w+);`)
    || # in captureAll(file.content, `\bstatic [^=;({\n]*?(\w+\()`) && len(captureAll(file.content, `(?:private|protected|public) [^=;({]*\b` + trimSuffix(#, "(") + `\(`)) == 1)
    && not (file.content matches `\b(class|interface|record) \w+<|\n[ \t]+((private|protected|public|final|abstract) )*class `)
    && none(captureAll(file.content, `(?m)^\s*(?:private|protected|public) (?:final |volatile |transient )*[A-Za-z][\w.]*(?:<.*>)?(?:\[\])? (\w+)\s*[=;]`), # in captureAll(bare, `\w+`))
    && none(captureAll(file.content, `(?m)^\s*(?:final )?[A-Za-z][\w.]*(?:<.*>)?(?:\[\])? ([A-Z][A-Z_\d]*)\s*[=;]`), # in captureAll(bare, `\w+`)))
examples:
  - bad: 'class Store { private String label(Item item) { var name = item.name(); return name.trim(); } }'
    good: 'class Store { private static String label(Item item) { return item.name(); } }'
    path: Store.java
  - {good: 'class Store extends Shop { private String label(Item item) { return prefix + item.name(); } private int twice() { return 2 * size(); } }', path: Store.java}
  - {good: 'class Store { private void reset() { /* all */ size = 0; } }', path: Store.java}
  - {good: 'class Store<T> { private T first(List<T> items) { return items.get(0); } }', path: Store.java}
  - {good: 'class Store { Object all() { return items.map(this::label); } private String label(Item item) { return item.name(); } }', path: Store.java}
  - {good: "class Store {\n  final Logger LOG = open();\n  private void note(String text) { LOG.info(text); }\n}\n", path: Store.java}
