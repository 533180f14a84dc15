-- Starts the server as the manual says, prints the first diagnostic, applies its fix and saves.
vim.lsp.config("entrypoint_lens", {
  cmd = { vim.env.NODE, vim.env.CLI, "lsp", "--stdio" },
  filetypes = { "typescript", "typescriptreact", "javascript", "javascriptreact", "json", "jsonc" },
  root_markers = { "steamharness.json", "package.json", ".git" },
})
vim.lsp.enable("entrypoint_lens")
vim.cmd.edit("index.ts")

local function wait_for(count)
  assert(vim.wait(20000, function() return #vim.diagnostic.get(0) == count end), "expected " .. count .. " diagnostics")
end

wait_for(1)
local first = vim.diagnostic.get(0)[1]
io.stdout:write(first.code)
vim.api.nvim_win_set_cursor(0, { first.lnum + 1, first.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
wait_for(0)
vim.cmd.write()

-- Neovim watches no files on Linux, so the server has to notice this by itself.
os.remove("flow.ts")
wait_for(1)
io.stdout:write(" ", vim.diagnostic.get(0)[1].code)
