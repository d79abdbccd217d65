// Package working tests that no safe fix changes what a working program does.
//
// [Generate] composes programs that look faulty and are not. Their value is escaped already, is syntax or is a
// placeholder, or their URL has a use that depends on its bytes. The tests fix them with the command, and run them
// before and after.
package working
