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
      # The taint analysis finds different things from one run to the next.
      - linters: [gosec]
        text: via taint analysis
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
