version: 1
id: java-assert-throws
summary: Test for an exception with assertThrows or assertThatThrownBy, not with try, fail and catch or @Test(expected).
why: It says which call must throw, and returns the exception.
advice: Wrap the call in assertThrows.
severity: note
rule:
  language: java
  pattern:
    - try { $*_; fail($*_); } catch ($*_) { $*_ }
    - try { $*_; $_.fail($*_); } catch ($*_) { $*_ }
    - try { $*_ } catch ($_ $e) { assertEquals($*_); }
    - 'try { $*_ } catch ($_ $e) { assertTrue($e.getMessage().$_($*_)); }'
    - 'try { $*_ } catch ($_ $e) { assertTrue($e instanceof $_); }'
    - 'try { $*_ } catch ($_ $e) { assertThat($e.getMessage()).$_($*_); }'
    - 'try { $*_ } catch ($_ $e) { $_.assertEquals($_, $e.getMessage()); }'
    - '@Test(expected = $_) void $_($*_)'
examples:
  - bad: 'try { open(); fail(); } catch (IOException e) { }'
    good: 'assertThrows(IOException.class, () -> open());'
    path: StoreTest.java
  - {bad: 'try { open(); } catch (IOException e) { assertTrue(e.getMessage().contains("shut")); }', path: StoreTest.java}
