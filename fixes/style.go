// Package fixes turns a finding into the text edits that repair it.
package fixes

// BuilderPath is the import path that fixes write.
const BuilderPath = "github.com/urllint/urllint/encodingrules"
