version: "2"

linters:
  enable:
    - urllint
  settings:
    custom:
      urllint:
        type: module
        description: Finds wrongly built URLs and fixes them.
        settings:
          enable: [] # rule ids, or [all]
          disable: []
          follow: [] # starts of import paths
          style: auto # or builder, or stdlib
          severity: warning # or error
          unsafe-fixes: false
  exclusions:
    presets:
      - std-error-handling
    paths:
      - ^examples/ # faulty on purpose

formatters:
  enable:
    - gofmt

# The default limits hide findings, and --fix repairs only what is shown.
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
