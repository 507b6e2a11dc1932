version: 1
id: no-hardcoded-ip
summary: Do not hard-code the IP address of a particular machine; take it from configuration.
why: A hardcoded address works in one network only, and changing it takes a new release.
advice: Read it from a setting, an argument or the environment.
severity: note
paths: ['**/*.{%code%,sh,bash,kt,scala,groovy,cs,swift,dart,php}']
exclude: [%tests%, '**/{example,examples,samples,demo,docs,mock,mocks}/**', '**/*{Test,Tests,Spec}.*']
rule:
  each: line
  # A host in a private range. An address with a mask, or that ends in 0, names a network, and one after :- is a default.
  when: line.text matches `(://|@|=|["'])(10\.[0-9]{1,3}|192\.168|172\.(1[6-9]|2[0-9]|3[01]))\.[0-9]{1,3}\.[1-9][0-9]{0,2}(["':\s]|/[a-z]|$)`
  forbid: line.comment == "" && not (line.text matches `(?i)version|example|e\.g\.|default|placeholder|getenv|environ|\bdef \w+\(|\.255\b`) && line.code matches `[=(]`
examples:
  - {bad: 'url = "http://10.1.2.3:8080/store"', good: 'url = f"http://{host}:8080/store"', path: store.py}
  - {bad: HOST=192.168.1.20, good: 'HOST=${HOST:-192.168.1.20}', path: deploy.sh}
  - {good: 'private = ["10.0.0.0/8", "127.0.0.1"]', path: store.py}
