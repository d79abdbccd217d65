// Package integration tests urllint inside the real programs that run it, and its installation.
//
// It is a module of its own so that users do not inherit golangci-lint's requirements.
// A test that needs a program which is not on PATH is skipped, unless CI is set.
package integration
