version: 1
id: public-avoids-internal
summary: Keep public packages free of imports from internal and cmd.
why: What a public package imports becomes part of what its users depend on, and cannot change freely.
advice: Move what is shared into a public package, or have the caller pass it in.
exclude: ['**/*_test.go']
rule:
  analyzer: importboundary
  options:
    from: [pkg/...]
    except: [.../internal/..., .../cmd/...]
    deny: [.../internal/..., .../cmd/...]
examples:
  - bad: "package client\n\nimport _ \"example.com/app/internal/store\"\n"
    good: "package client\n\nimport _ \"example.com/app/pkg/api\"\n"
    path: pkg/client/client.go
  - good: "package main\n\nimport _ \"example.com/app/internal/store\"\n"
    path: cmd/app/main.go
  - good: "package impl\n\nimport _ \"example.com/app/pkg/client/internal/wire\"\n"
    path: pkg/client/internal/impl/impl.go
