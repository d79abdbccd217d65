// Package difftest tests the contract of the fixes by running generated code before and after them.
// docs/fixes.md describes the method.
package difftest
