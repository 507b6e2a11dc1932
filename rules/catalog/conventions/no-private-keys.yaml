version: 1
id: no-private-keys
summary: Do not commit private keys.
why: Whoever can read the repository or its history can use the key.
advice: Revoke the key, remove it from the commits, and read it from a secret at run time.
exclude: ["**/{testdata,fixtures,test,tests,docs}/**", "**/*_test.*", "**/*.{md,rst,adoc}"]
rule:
  each: line
  when: 'line.text matches `-{5}BEGIN ([A-Z]+ )*PRIVATE KEY( BLOCK)?-{5}(\s*$|\\[rn])`'
  forbid: 'file.content matches `PRIVATE KEY( BLOCK)?-{5}(\s|\\[rn])+(Proc-Type:|Version:|Comment:|[A-Za-z0-9+/]{20})`'
examples:
  - bad: "-----BEGIN OPENSSH PRIVATE KEY-----\nAAAAAAAAAAAAAAAAAAAAAAAA"
    good: "# Mounted from the secret store at run time."
    path: deploy/id_ed25519
  - good: "-----BEGIN PUBLIC KEY-----"
    path: deploy/key.pub
  - good: 'const header = "-----BEGIN PRIVATE KEY-----"'
  - {bad: '{"key": "-----BEGIN PRIVATE KEY-----\nAAAAAAAAAAAAAAAAAAAAAAAA"}', path: account.json}
  - {good: "key: |\n  -----BEGIN PRIVATE KEY-----\n  ...\n", path: example.yaml}
