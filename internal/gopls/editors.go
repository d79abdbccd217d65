package gopls

import (
	"encoding/json"
	"fmt"
	"strings"
)

// editorSettings tells how to make an editor start the gopls at path.
func editorSettings(path string) string {
	jsonPath, _ := json.Marshal(path) // a string always has an encoding
	return fmt.Sprintf(`Installed %s

VS Code, in settings.json:
    "go.alternateTools": { "gopls": %s }

Neovim, in init.lua:
    vim.lsp.config("gopls", { cmd = { %s }, filetypes = { "go" }, root_markers = { "go.work", "go.mod" } })
    vim.lsp.enable("gopls")
`, path, jsonPath, luaQuote(path))
}

// luaQuote returns s as a Lua string literal.
func luaQuote(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`).Replace(s) + `"`
}
