-- Sets a pandoc table in LaTeX, wrapping its widest columns if it must.
local tex = require "tex"

local CHARACTERS_PER_LINE = 92
-- A table with more rows may break across pages. Rows that wrap fill a page sooner.
local LONG, LONG_IF_WRAPPED = 44, 15

---@param rows table[][]
---@return integer[] widths in characters
---@return boolean[] numeric
local function measure(rows)
  local widths, numeric = {}, {}
  for r, row in ipairs(rows) do
    for c, cell in ipairs(row) do
      local text = pandoc.utils.stringify(cell)
      local width = utf8.len(text)
      pandoc.walk_block(pandoc.Div(cell), {
        Code = function(code) width = width + #code.text // 6 end,
        RawInline = function() width = width + 10 end,
      })
      widths[c] = math.max(widths[c] or 0, width + 1)
      local is_number = text == "freed" or width == utf8.len(text) and not text:find("[^%d.,×%% +−-]")
      numeric[c] = r == 1 or numeric[c] and is_number
    end
  end
  return widths, numeric
end

--- The greatest width that lets the table fit, if every column is cut to it.
---@param widths integer[]
---@return integer
local function widest_allowed(widths)
  for limit = CHARACTERS_PER_LINE, 8, -1 do
    local total = 0
    for _, width in ipairs(widths) do total = total + math.min(width, limit) + 2 end
    if total <= CHARACTERS_PER_LINE then return limit end
  end
  return CHARACTERS_PER_LINE -- many narrow columns: it will be scaled instead
end

---@param rows table[][]
---@return string
local function columns(rows)
  local widths, numeric = measure(rows)
  local limit, spec = widest_allowed(widths), {}
  for c, width in ipairs(widths) do
    spec[c] = width > limit and ("P{%.3f\\linewidth}"):format(limit / CHARACTERS_PER_LINE) or
      numeric[c] and c > 1 and "r" or "l"
  end
  return "@{}" .. table.concat(spec) .. "@{}"
end

--- A cell that is all bold has changed since the row above.
---@param row table[]
---@return string
local function set_row(row)
  local line = pandoc.List()
  for c, cell in ipairs(row) do
    local words = cell[1] and cell[1].content or {}
    local changed = #words == 1 and words[1].t == "Strong"
    if c > 1 then line:insert(tex.inline(" & ")) end
    line:extend(changed and { tex.inline("\\changedcell"), pandoc.Span(words[1].content) } or words)
  end
  return tex.of { pandoc.Plain(line) }:gsub("\n", " ") .. " \\\\"
end

return function(element)
  local simple = pandoc.utils.to_simple_table(element)
  local rows, body = { simple.headers, table.unpack(simple.rows) }, {}
  for r, row in ipairs(simple.rows) do body[r] = set_row(row) end
  local spec = columns(rows)
  local wraps = spec:find("P") ~= nil
  local long = #rows > (wraps and LONG_IF_WRAPPED or LONG)
  local between = wraps and "\\addlinespace[3pt]\n" or "\n" -- rows that wrap need telling apart
  return tex.block(("\\%s{%s}{%s}{%%\n%s}"):format(long and "longbooktable" or "booktable",
    spec, set_row(simple.headers), table.concat(body, between)))
end
