version: 1
id: cpp-no-using-namespace
summary: Do not put "using namespace" at the top level of a header.
why: It takes effect in every file that includes the header.
advice: Qualify the names.
severity: warning
paths: ['**/*.{h,hh,hpp,hxx}']
rule:
  each: line
  forbid: line.code startsWith "using namespace "
examples:
  - bad: using namespace std;
    path: store.h
    good: using Names = std::vector<std::string>;
