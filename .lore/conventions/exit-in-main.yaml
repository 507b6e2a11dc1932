version: 1
id: exit-in-main
summary: Only cmd/lore reads the environment or exits.
why: The engine also serves backtests and the MCP server, where neither belongs to the check.
advice: Take the value as an option, or return an error.
paths: ["**/*.go"]
exclude: ["cmd/**", "**/*_test.go", "**/testdata/**", "scripts/*/**"]
rule:
  pattern: [os.Exit($_), os.Getenv($_), os.LookupEnv($_), log.Fatal($*_), log.Fatalf($*_)]
examples:
  - bad: token := os.Getenv("LORE_TOKEN")
    good: token := options.Token
