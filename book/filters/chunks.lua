-- Sets the code chunks with their cross-references, and makes the indexes of
-- chunks and of identifiers.
local highlight = require "highlight"
local split = require("tex").split
local out = require(FORMAT == "latex" and "tex" or "html")

---@class Chunk
---@field number integer its place in the book
---@field name string without its version
---@field version integer
---@field wrong string?

local chunks = {} ---@type Chunk[]
local definitions = {} ---@type table<string, Chunk[]> those that are not wrong
local users = {} ---@type table<string, Chunk[]>
local identifiers = {} ---@type table<string, Chunk[]>
local previewing = false

local function add(lists, key, chunk)
  lists[key] = lists[key] or {}
  if lists[key][#lists[key]] ~= chunk then table.insert(lists[key], chunk) end
end

local defining_patterns = {
  "^TEST%(([%w_]+)%)", "^#define ([%w_]+)[ (]", "^#define (%u+)$", "^} (%u[%w_]+);", "^typedef enum (%w+) {.*;",
  "^typedef [%w_ ]+ %*?([%w_]+)[;[]", "^typedef [%w_ *]+%(%*([%w_]+)%)",
  "^struct (%w+) {", "^[%a_][%w_ *]*[ *]([%a_][%w_]*)%(",
}

--- A chunk's constants: its constexprs and enumerations, or all of it if it is a piece of one.
---@param code string
---@return string[]
local function constants_in(code)
  code = code:gsub("/%*.-%*/", ""):gsub("⟪.-⟫", "")
  local lists, constants = {}, {}
  for list in code:gmatch("%f[%w]enum[%w ]*(%b{})") do lists[#lists + 1] = list end
  for list in ("\n" .. code):gmatch("\nconstexpr %w+ ([^;]*)") do lists[#lists + 1] = "{" .. list .. "}" end
  if code:find("^[%u%d_%s=,]+,%s*$") then lists[1] = "{" .. code end
  for name in table.concat(lists):gmatch("[{,]%s*(%u[%u%d_]+)%s*%f[,=}]") do constants[#constants + 1] = name end
  return constants
end

local function survey(block)
  if not block.classes:includes("chunk") then return end
  local written = block.attributes.name
  local chunk = {
    number = #chunks + 1,
    name = written:gsub(" %(v%d+%)$", ""):gsub(" %(wrong: .*%)$", ""),
    version = tonumber(written:match("%(v(%d+)%)$")) or 1,
    wrong = written:match("%(wrong: (.*)%)$"),
  }
  chunks[#chunks + 1] = chunk
  if chunk.wrong then return end
  add(definitions, chunk.name, chunk)
  for name in block.text:gmatch("⟪(.-)⟫") do add(users, name, chunk) end
  for _, name in ipairs(constants_in(block.text)) do add(identifiers, name, chunk) end
  for _, line in ipairs(split(block.text)) do
    local without_attributes = line:gsub("^%[%[.*%]%] ", "")
    for _, pattern in ipairs(defining_patterns) do
      local identifier = without_attributes:match(pattern)
      if identifier then add(identifiers, identifier, chunk) end
    end
  end
end

---@param list Chunk[]
---@return string
local function links(list)
  local set = {}
  for i, chunk in ipairs(list) do set[i] = out.chunk_link(chunk.number) end
  return table.concat(set, ", ")
end

---@param name string
---@return string
local function mention(name)
  local first = (definitions[name] or {})[1]
  assert(first or previewing, "there is no chunk " .. name)
  return out.chunk_name(name, first and links { first } or "?")
end

--- The file that a chunk's code lands in.
---@param name string
---@return string?
local function file_of(name)
  if name:find("^[%w_/-]+%.%a+$") then return name end
  return users[name] and file_of(users[name][1].name)
end

--- The first piece of the version that a reader last saw before this chunk.
---@param chunk Chunk
---@return Chunk?
local function version_before(chunk)
  local first
  for _, other in ipairs(definitions[chunk.name] or {}) do
    if not first or other.number < chunk.number and other.version > first.version then first = other end
  end
  return first
end

local USES_SHOWN = 3

---@param uses Chunk[]
---@return string
local function used_in(uses)
  local more = #uses - USES_SHOWN
  if more <= 1 then return "Used in " .. links(uses) .. "." end
  return ("Used in %s and %d more."):format(links { table.unpack(uses, 1, USES_SHOWN) }, more)
end

---@param chunk Chunk
---@return string sign
---@return string notes
local function describe(chunk)
  local all = definitions[chunk.name] or {}
  if chunk.wrong then return "wrong", #all > 0 and "In place of " .. links { version_before(chunk) } .. "." or "" end
  local at = 1
  while all[at] ~= chunk do at = at + 1 end
  local before, after, notes = all[at - 1], all[at + 1], {}
  local continues = before and before.version == chunk.version
  local file = file_of(chunk.name)
  if file and file ~= chunk.name then notes[1] = out.plain(file) .. "." end
  if users[chunk.name] then notes[#notes + 1] = used_in(users[chunk.name]) end
  if before then
    notes[#notes + 1] = (continues and "After " .. links { before } or "Replaces " .. links { version_before(chunk) }) .. "."
  end
  if after then
    notes[#notes + 1] = (after.version == chunk.version and "Next " or "Replaced in ") .. links { after } .. "."
  end
  return continues and "more" or before and "new" or "first", table.concat(notes, " ")
end

--- Sets a token of code, as a link to its definition where the format has those.
---@param class string?
---@param text string
local function set_token(class, text)
  local defined = not class and out.identifier and identifiers[text]
  return defined and out.identifier(text, defined[#defined].number) or out.token(class, text)
end

local count = 0

local function set_code(block)
  if not block.classes:includes("chunk") then return nil end
  count = count + 1
  if block.attributes.hidden then return {} end
  local chunk = chunks[count]
  local sign, notes = describe(chunk)
  local monkey = (file_of(chunk.name) or ""):find("%.monkey$") ~= nil
  local lines = highlight(block.text, { monkey = monkey, use = mention, set = set_token })
  return out.chunk(chunk, sign, notes, lines)
end

---@param lists table<string, Chunk[]>
---@param set fun(key: string): string
local function index(lists, set)
  local keys, lines = {}, {}
  for key in pairs(lists) do keys[#keys + 1] = key end
  table.sort(keys, function(a, b) return a:lower() .. " " .. a < b:lower() .. " " .. b end)
  for i, key in ipairs(keys) do lines[i] = out.index_line(set(key), links(lists[key])) end
  return out.block(table.concat(lines, "\n"))
end

return {
  { Meta = function(meta) previewing = pandoc.utils.stringify(meta.edition) == "preview" end },
  { CodeBlock = survey },
  {
    CodeBlock = set_code,
    Span = function(span)
      return span.classes:includes("chunk") and out.inline(mention(span.attributes.name)) or nil
    end,
    Div = function(div)
      if div.identifier == "chunk-index" then return index(definitions, out.chunk_title) end
      if div.identifier == "identifier-index" then return index(identifiers, out.code) end
    end,
  },
}
