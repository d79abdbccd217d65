- id: urllint
  name: urllint
  description: Finds wrongly built URLs in Go code.
  language: golang
  language_version: system # urllint runs the go command on PATH, so build it with that one
  entry: urllint
  # Values are followed across packages, so every module is checked whichever files changed.
  pass_filenames: false
  types: [go]
