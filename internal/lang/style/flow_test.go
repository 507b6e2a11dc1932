//go:build cgo

package style_test

// flowCases are those of the analyzers that follow a name or a branch through a function. See [cases].
var flowCases = []styleCase{
	{"unusedname", `{}`, "A.java", `class A {
»  private final B kept;
  private final B read;
  private B dropped;
  private int sizes;
  A(B kept, B read) { this.kept = kept; this.read = read; }
  void run() { read.go("old is gone"); dropped = null; find("sizes"); g(1, 2); each(this::h); h(1); }
»  private void old() {}
»  private int g(int a, int b) { return a; }
  private int h(int a) { return 1; }
  void locals() {
»    int a = 1;
    a = 2;
»    List<B> b = new ArrayList<>();
    b.add(read);
    List<B> c = shared();
    c.add(read);
    int d = 0;
    use(d = 1);
  }
}
class Data { private int size; Data(int size) { this.size = size; } }
@Data class Bean { private int count; }
class Log { void info(Object... values) {} }
`},
	{"unusedname", `{}`, "a.py", `def f(rows):
»    for i, row in enumerate(rows):
        print(row)
    for j, row in enumerate(rows):
        print(f"{j}")
    try:
»        size = g(size=1).size
        size = 2
        limit = 3
        rows.query("n < @limit")
»    except OSError as e:
        pass
    except KeyError as e:
        print(e)
    _g(1, 2)
    each(_h)
»def _g(a, b):
    return a
def _h(a):
    return 1
def k():
    global total
    total = 1
`},
	{"unusedname", `{}`, "a.ts", `export class A {
»  private size = 1
  private count = 1
»  constructor(private http: Http, public name: string) {}
»  private old() {}
  run() { let a = 1; return { a, b: this.count } }
}
export class B extends Vue { private mounted() {} }
`},
	{"unusedname", `{}`, "a.cpp", `»constexpr int limit = 3;
const bool registered = add();
»static void old() {}
static void PrintTo(A a) {}
void f() {
»  std::string name;
  std::lock_guard lock = take();
}
`},
	{"unusedimport", `{}`, "A.java", "»import a.Map;\nimport a.List;\nimport a.Oops;\nimport a.B$C;\n/** A Map, like a {@link List} or a {@link B$C}.\n * @throws Oops always */\nclass A { String s = \"a Map of it\"; }\n"},
	{"unusedimport", `{}`, "b.py", "»import string\nimport a\nimport b\nimport c\nimport d\n__all__ = ['a']\n# A string.\nx: 'list[b.B] | None' = y.string  # type: c.C\nprint(f'it is {d.e}')\n"},
	{"returnvariable", `{"into": "exit"}`, "A.java", `class A {
  B f() {
»    C c = load();
    return new B(c);
  }
  B g() { C c = load(); return new B(next(), c); }
  B h() { C c = load(); return later(() -> c); }
  B i() { List<C> c = new ArrayList<>(); return new B(c); }
  B j() { long c = size(); return new B(c); }
  void k() { C c = load(); save(c); }
  int l(int n) {
»    int size = 0;
    switch (n) { case 1: size = 1; break; default: if (n > 1) { size = 2; } else { size = 3; } }
    return size;
  }
  int m(int n) { int size = 0; switch (n) { case 1: size = 1; default: size = 2; } return size; }
  int n(int n) { int size = 0; if (n > 1) { size = 1; log(); } else { size = 2; } return size; }
}
`},
	{"returnvariable", `{"into": "statement"}`, "a.js", "function f() {\n»  const a = load()\n  save(a)\n  const b = load()\n  ready && save(b)\n  const c = load()\n  save(c)\n  save(c)\n  const d = 60\n  wait(d)\n}\n"},
	{"closedbyhand", `{}`, "A.java", `class A { Object f() {
»  Reader a = null;
  try { a = open(); read(a); } finally { a.close(); }
»  Reader b = new BufferedReader(new FileReader(name));
  b.read();
  try (Walk w = new Walk()) {}
»  Walk c = new Walk();
  c.close();
  Reader d = new FileReader(name);
  keep(d);
  Reader e = this.reader;
  e.close();
  Reader h = open();
  h.close();
  check(h.ready());
  NioSocketChannel i = open();
  i.close();
  Reader g = open();
  try { keep(g); } catch (IOException x) { g.close(); }
} }
`},
	{"redundantmodifier", `{}`, "A.java", "class A {\n  public static class B {}\n  interface C {\n»    public static final int D = 1;\n    static void e() {}\n»    abstract void f();\n    abstract class G { public void h() {} }\n  }\n»  static enum I { J;\n»    private I() {}\n  }\n}\n"},
	{"qualifiedname", `{}`, "B.java", "import a.Date;\n// A Node.\nclass A {\n»  org.a._b\n    .Node a;\n  java.sql.Date b;\n»  @javax.inject.Inject int c;\n  org.a.Key d;\n  org.b.Key e;\n}\n"},
	{"docparams", `{}`, "b.py", "»def f(key, size):\n    \"\"\"A.\n\n    Args:\n      key (str): Where.\n        note: More.\n\n    Returns:\n      item: It.\n    \"\"\"\ndef g(key):\n    \"\"\"A.\n\n    Args:\n»      name: Where.\n    \"\"\"\n"},
	{"docparams", `{"require": "tags"}`, "A.java", "class A {\n  /**\n   * @param a it\n   */\n»  int f(int a) {}\n  /** @return it */\n»  int g(int a) {}\n  /** Does. */\n  public int h(int a) {}\n  /** @return it */\n  @Override int i(int a) {}\n}\n"},
	{"docparams", `{"require": "all"}`, "A.java", "public class A {\n  /** Does. */\n»  public void f(int a) {}\n  /** Does. */\n  void g(int a) {}\n  /** @param a it */\n  public void h(int a) {}\n}\n"},
	{"emptycatch", `{"unlogged": true}`, "A.java", "class A { B f() {\n»  try { g(); } catch (IOException e) { /* Fine. */ }\n»  try { g(); } catch (IOException e) { return null; }\n  try { g(); } catch (IOException e) { return e; }\n  try { g(); } catch (NumberFormatException e) { return null; }\n}\nboolean isUp() { try { g(); } catch (IOException e) { return false; } } }\n"},
	{"nestedif", `{"adjacent": true}`, "b.py", "if a:\n    f()\n»else:\n    if b:\n        g()\nif a:\n    f()\nelse:\n    # Why.\n    if b:\n        g()\nif a:\n    f()\n    if b:\n        g()\nelse:\n    if b:\n        h()\n"},
	{"neverreassigned", `{"kinds": ["field"]}`, "B.java", "@Singleton class A {\n»  private int a = 1;\n  private class B {\n»    int b = 1;\n    void run() {}\n  }\n}\n@Setter class C {\n  private int c = 1;\n»  private static int d = 1;\n}\n@Getter class Config { private int e = 1; }\n"},
	{"namestyle", `{}`, "b.py", "class A:\n    def __init__(self):\n»        self.itemCount = 1\n»        exitCode, text = g()\nclass B(Base):\n    def __init__(self):\n        self.maxDiff = 1\n"},
	{"namestyle", `{}`, "B.java", "class A { void f() {\n»  int MAX_SIZE = 1;\n  final int LIMIT = 1;\n} }\n"},
	{"earlyreturn", `{"min_lines": 3}`, "A.java", `class A {
  B f() {
»    if (a != null) {
      g();
      h();
      i();
      return b;
    }
    return null;
  }
  void g() {
»    if (ready) {
      g();
      h();
      i();
    } else {
      throw new C();
    }
    if (small) {
      g();
      h();
      return;
    } else {
      return;
    }
»    if (a == null) {
      LOG.warn("No a");
    } else {
      g();
      h();
      i();
    }
  }
}
`},
}
