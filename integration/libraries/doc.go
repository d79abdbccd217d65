// Package libraries tests what urllint knows of other libraries against those libraries.
package libraries
