-- Colours C and Monkey, a line at a time.
local tex = require "tex"

local classes = {}
for word in ([[alignas break case const constexpr continue default do else enum extern false for goto if inline
  nullptr return sizeof static static_assert struct switch true typedef union volatile while]]):gmatch("%S+") do
  classes[word] = "kw"
end
for word in ("bool char double int long unsigned void"):gmatch("%S+") do classes[word] = "ty" end

local monkey_keywords = {}
for word in ("let fn if else return while break continue class new this"):gmatch("%S+") do
  monkey_keywords[word] = "kw"
end

--- The string or character literal that starts at `at`.
---@param line string
---@param at integer
---@return string?
local function literal(line, at)
  local quote = line:match("^[\"']", at)
  if not quote then return nil end
  local i = at + 1
  while i < #line and line:sub(i, i) ~= quote do i = i + (line:sub(i, i) == "\\" and 2 or 1) end
  return line:sub(at, i)
end

---@class Colouring
---@field monkey boolean
---@field in_comment boolean?
---@field set fun(class: string?, text: string): string sets a token
---@field use fun(name: string): string sets a use of a chunk

---@param state Colouring
---@param line string
---@param at integer
---@return string token
---@return string? class
local function next_token(state, line, at)
  if state.in_comment or line:find("^/%*", at) then
    local closed = line:match("^.-%*/", at)
    state.in_comment = not closed
    return closed or line:sub(at), "cm"
  end
  local word = line:match("^[%a_][%w_]*", at)
  if word and state.monkey then return word, monkey_keywords[word] end
  if word then return word, classes[word] or (word:find("_t$") and "ty") end
  local signs = line:match("^[ !%%&()*+,.:;<=>?[%]{|}-]+", at)
  if signs then return signs end
  local class, token = next { -- at most one of these matches
    use = line:match("^⟪.-⟫", at), cm = line:match("^//.*", at), st = literal(line, at),
    num = line:match("^%d%w*", at), pp = at == 1 and line:match("^#%a+") or nil,
  }
  if token then return token, class end
  return line:match("^" .. utf8.charpattern, at)
end

---@param text string
---@param state Colouring
---@return string[] lines
return function(text, state)
  local lines = {}
  for number, line in ipairs(tex.split(text)) do
    local parts, at = {}, 1
    while at <= #line do
      local token, class = next_token(state, line, at)
      at = at + #token
      if class == "use" then
        parts[#parts + 1] = state.use(token:match("⟪(.*)⟫"))
      else
        parts[#parts + 1] = state.set(class, token)
      end
    end
    lines[number] = table.concat(parts)
  end
  return lines
end
