version: "2"
linters:
  enable: [bodyclose, copyloopvar, errorlint, gocritic, gosec, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests run the project's own programs on their own files, with seeded dice.
      - path: _test\.go|^e2e/
        linters: [gosec]
      - path: ^web/(bundle|pack)/|^web/export\.go
        text: G(204|304)
      # Each action has a one-line Verb, which action.Action documents.
      - linters: [revive]
        text: exported method \w+\.Verb should have comment
      # These methods implement interfaces, whose other types do use the result.
      - linters: [unparam]
        text: \)\.(play|keep) - result
      # The taint analysis finds different things from one run to the next.
      - linters: [gosec]
        text: via taint analysis
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
