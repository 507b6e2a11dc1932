# Patterns for the languages other than Go. The first ten of a language are timed, and -places compares them all.
# ast-grep gets the same pattern with its own spelling of holes, unless a second item gives its rule.
python:
  extension: py
  patterns:
    - ['print($*_)']
    - ['os.system($*_)']
    - ['time.sleep($_)']
    - ['eval($*_)']
    - ['yaml.load($*_)']
    - ['mock.MagicMock($*_)']
    - ['$_ == None']
    - ['$_.has_key($_)']
    - ['self.assertEquals($*_)']
    - ['raise Exception($*_)']
    - ['len($_) == 0']
    - ['self.assertEqual($_, None)']
    - ['$x = $x + $_']
    - ['LOG.$_($_ % $_)']
    - ['isinstance($_, str)']
    - ['super($_, self).__init__($*_)']
    - ['lambda $_: $_']
    - ['from $_ import *']
    - ['$_.get($_, None)']
    - ['except: $*_', '{kind: except_clause, regex: ''^except\s*:''}']
typescript:
  extension: ts
  patterns:
    - ['console.log($*_)']
    - ['process.exit($*_)']
    - ['eval($*_)']
    - ['$_ as any']
    - ['JSON.parse(JSON.stringify($_))']
    - ['fs.readFileSync($*_)']
    - ['$_.indexOf($_) !== -1']
    - ['$_.substr($*_)']
    - ['setTimeout($*_)']
    - ['new Promise($*_)']
    - ['$_ == null']
    - ['throw new Error($*_)']
    - ['Object.keys($_).length']
    - ['$_.forEach($*_)']
    - ['await Promise.all($_)']
    - ['typeof $_ === "string"', '{any: [{pattern: typeof $_ === "string"}, {pattern: typeof $_ === ''string''}]}']
    - ['process.env.$_']
    - ['delete $_']
    - ['$_ ? true : false']
    - ['$_.push(...$_)']
java:
  extension: java
  patterns:
    - ['System.out.println($*_)']
    - ['$_.printStackTrace()']
    - ['Thread.sleep($_)']
    - ['new RuntimeException($*_)']
    - ['$_.size() == 0']
    - ['Preconditions.checkNotNull($*_)']
    - ['Collections.emptyList()']
    - ['new StringBuffer($*_)']
    - ['$_.getBytes()']
    - ['Optional.ofNullable($_)']
    - ['assertEquals(null, $_)']
    - ['assertTrue($_.equals($_))']
    - ['$_.isPresent()']
    - ['LOG.$_($_ + $_)']
    - ['throw new IllegalStateException($*_);']
    - ['return null;']
    - ['$_ instanceof String']
    - ['synchronized (this) { $*_ }']
    - ['$_.toString().equals($_)']
    - ['String.format($*_)']
c:
  extension: c
  patterns:
    - ['strlcpy($*_)', '{pattern: {context: ''void f() { strlcpy($$$); }'', selector: call_expression}}']
    - ['free($_)', '{pattern: {context: ''void f() { free($_); }'', selector: call_expression}}']
    - ['strcmp($_, $_) == 0', '{pattern: {context: ''void f() { strcmp($_, $_) == 0; }'', selector: binary_expression}}']
    - ['goto $_;']
    - ['$_ == NULL', '{pattern: {context: ''void f() { $_ == NULL; }'', selector: binary_expression}}']
cpp:
  extension: cc
  patterns:
    - ['delete $_', '{pattern: {context: ''void f() { delete $_; }'', selector: delete_expression}}']
    - ['std::move($_)', '{pattern: {context: ''void f() { x = std::move($_); }'', selector: call_expression}}']
    - ['reinterpret_cast<$_>($_)', '{pattern: {context: ''void f() { x = reinterpret_cast<$_>($_); }'', selector: call_expression}}']
    - ['$_.size() > 0', '{pattern: {context: ''void f() { $_.size() > 0; }'', selector: binary_expression}}']
    - ['return nullptr;']
rust:
  extension: rs
  patterns:
    - ['$_.unwrap()']
    - ['$_.clone()']
    - ['println!($*_)']
    - ['unsafe { $*_ }']
    - ['$_.len() == 0']
ruby:
  extension: rb
  patterns:
    - ['$_.nil?']
    - ['File.join($*_)']
    - ['$_.is_a?($_)']
    - ['$_ ||= $_']
    - ['$_.to_s.empty?']
