-- Helpers for writing LaTeX.
local tex = {}

local specials = {
  ["\\"] = "\\textbackslash{}", ["{"] = "\\{", ["}"] = "\\}", ["$"] = "\\$", ["&"] = "\\&",
  ["#"] = "\\#", ["%"] = "\\%", ["_"] = "\\_", ["^"] = "\\textasciicircum{}",
  ["~"] = "\\textasciitilde{}", ["'"] = "\\textquotesingle{}", ["`"] = "\\textasciigrave{}",
  ['"'] = "\\textquotedbl{}", ["-"] = "{-}", ["<"] = "{<}", [">"] = "{>}", [","] = "{,}",
  ["["] = "{[}", ["]"] = "{]}", ["*"] = "{*}",
}

--- Text that is set exactly as it is, with no ligatures.
---@param text string
---@return string
function tex.escape(text)
  return (text:gsub("[%p]", specials))
end

--- The same, keeping every space.
---@param text string
---@return string
function tex.verbatim(text)
  return (tex.escape(text):gsub(" ", "\\ "))
end

--- Code in running text. If it is long, it may break at spaces and after _ and /.
---@param text string
---@return string
function tex.code(text)
  local escaped = tex.escape(text)
  local set = #text > 18 and escaped:gsub("\\_", "\\_\\brk{}"):gsub("/", "/\\brk{}") or escaped:gsub(" ", "~")
  return "\\code{" .. set .. "}"
end

---@param blocks table pandoc blocks
---@return string
function tex.of(blocks)
  local coded = pandoc.walk_block(pandoc.Div(blocks), {
    Code = function(code) return tex.inline(tex.code(code.text)) end,
  })
  return (pandoc.write(pandoc.Pandoc(coded.content), "latex"):gsub("%s+$", ""))
end

---@param text string
function tex.block(text) return pandoc.RawBlock("latex", text) end

---@param text string
function tex.inline(text) return pandoc.RawInline("latex", text) end

--- Makes a line's leading spaces part of its text, so that a copy has them.
---@param line string in LaTeX
---@return string
local function keep_indentation(line)
  local count = 0
  while line:sub(2 * count + 1, 2 * count + 2) == "\\ " do count = count + 1 end
  if count == 0 then return line end
  return ("\\indentation{%s}{%s}%s"):format(("20"):rep(count), ("\\char32"):rep(count), line:sub(2 * count + 1))
end

--- Whether a page may end after line i. It may not end in a short display, nor within
--- five lines of either end, nor within three of a blank line, except just after that line.
---@param lines string[]
---@param i integer
---@return boolean
local function may_break(lines, i)
  if #lines <= 12 or i < 5 or i > #lines - 5 or lines[i + 1]:find("^[\\ ]*}$") then return false end
  for near = i - 2, i + 3 do
    if lines[near] == "" then return lines[i] == "" end
  end
  return true
end

--- A display of lines.
---@param lines string[] in LaTeX
---@param macro string that sets one line
---@return string
function tex.lines(lines, macro)
  local set = {}
  for i, line in ipairs(lines) do
    local penalty = i == #lines and "" or not may_break(lines, i) and "\\nobreak" or
      line == "" and "\\penalty-50" or "\\penalty100"
    set[i] = ("\\%s{%s}%s"):format(macro, keep_indentation(line), penalty)
  end
  return table.concat(set, "\n")
end

---@param text string
---@return string[]
function tex.split(text)
  local lines = {}
  for line in (text:gsub("\n$", "") .. "\n"):gmatch("(.-)\n") do lines[#lines + 1] = line end
  return text == "" and {} or lines
end

-- How chunks look. html.lua has the same functions.

tex.plain = tex.escape

---@param class string?
---@param text string
function tex.token(class, text) return class and ("\\%s{%s}"):format(class, tex.verbatim(text)) or tex.verbatim(text) end

---@param number integer
function tex.chunk_link(number) return ("\\chunkref{%d}"):format(number) end

---@param name string
function tex.chunk_title(name) return (tex.escape(name):gsub("\\textquotesingle{}", "'")) end

---@param name string
---@param link string
function tex.chunk_name(name, link) return ("\\chunkname{%s}{%s}"):format(tex.chunk_title(name), link) end

---@param chunk Chunk
---@param sign "first"|"more"|"new"|"wrong"
---@param notes string
---@param lines string[]
function tex.chunk(chunk, sign, notes, lines)
  return tex.block(("\\begin{chunk}{%d}{%s}{\\%ssign}{%s}\n%s\n\\end{chunk}"):format(chunk.number,
    tex.chunk_title(chunk.name), sign, notes, tex.lines(lines, chunk.wrong and "wrongline" or "codeline")))
end

---@param entry string
---@param links string
function tex.index_line(entry, links) return ("\\indexentryline{%s}{%s}"):format(entry, links) end

return tex
