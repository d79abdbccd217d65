-- Types a fault, waits for its diagnostic, applies the quick fix, and waits for it to clear.

local function type_at_end(text)
  vim.api.nvim_feedkeys("Go" .. text .. vim.keycode("<Esc>"), "nx", false)
end

-- Waits until the current buffer's diagnostics have exactly these codes, and returns the first.
local function await(codes)
  local function shown()
    return vim.tbl_map(function(d) return d.code end, vim.diagnostic.get(0))
  end
  assert(
    vim.wait(120000, function() return vim.deep_equal(shown(), codes) end, 50),
    "want " .. vim.inspect(codes) .. ", have " .. vim.inspect(vim.diagnostic.get(0))
  )
  return vim.diagnostic.get(0)[1]
end

-- The package has a type error from the start, and nothing is saved until the end.
vim.cmd.edit("draft/other.go")
type_at_end("var _ = missing")
await({ "UndeclaredName" })

vim.cmd.edit("draft/draft.go")
type_at_end('\nfunc Search(q string) string { return "https://example.com/?q=" + q }')
local finding = await({ "query-concat" })
local link = finding.user_data.lsp.codeDescription.href
assert(link == "https://pkg.go.dev/net/url", link)

local typed = vim.b.changedtick
vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })
assert(vim.wait(120000, function() return vim.b.changedtick ~= typed end, 50), "no quick fix was applied")
await({})

-- An empty list could also mean that the analysis has not run yet. Another finding shows that it has.
type_at_end('\nfunc Call() string { return "https://example.com/?tel=+4512345678" }')
await({ "literal-plus" })

vim.cmd.write()
