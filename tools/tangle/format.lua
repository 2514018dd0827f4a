-- Applies clang-format's corrections to the chapters that the code came from.
--
--   lua5.4 format.lua CLEAN_DIR ORIGIN_DIR FILE...
--
-- A correction that straddles two chunks is printed instead of applied.

local clean_dir, origin_dir = arg[1], arg[2]

---@param path string
---@return string[]
local function read_lines(path)
  local lines = {}
  for line in io.lines(path) do lines[#lines + 1] = line end
  return lines
end

---@class Hunk
---@field first integer the first line replaced
---@field old string[]
---@field new string[]

---@param path string
---@return Hunk[]
local function corrections(path)
  local hunks = {}
  local diff = assert(io.popen(("clang-format-22 %s | diff -U0 %s -"):format(path, path)))
  for line in diff:lines() do
    local hunk = hunks[#hunks]
    if line:match("^@@") then
      hunks[#hunks + 1] = { first = tonumber(line:match("%d+")), old = {}, new = {} }
    elseif hunk then
      table.insert(line:sub(1, 1) == "-" and hunk.old or hunk.new, line:sub(2))
    end
  end
  diff:close()
  return hunks
end

-- Each chapter's lines. A correction leaves all its text in the first line it
-- replaces and `false` in the others, so that line numbers stay valid.
local chapters = setmetatable({}, {
  __index = function(known, path)
    known[path] = read_lines(path)
    return known[path]
  end,
})

---@param hunk Hunk
---@param origins string[]
---@return boolean applied
local function apply(hunk, origins)
  local path, first = origins[hunk.first]:match("(.*):(%d+)")
  if not path or #hunk.old == 0 then return false end
  first = math.tointeger(first)
  for i = 1, #hunk.old - 1 do
    if origins[hunk.first + i] ~= path .. ":" .. first + i then return false end
  end
  local lines = chapters[path]
  if not lines[first] then return false end
  local indent = #hunk.old[1]:match("^ *") - #lines[first]:match("^ *")
  local new = {}
  for i, line in ipairs(hunk.new) do
    if line:sub(1, indent):match("%S") then return false end
    new[i] = line:sub(indent + 1):gsub("<<", "@<<")
  end
  for i = 0, #hunk.old - 1 do lines[first + i] = false end
  lines[first] = #new > 0 and table.concat(new, "\n")
  return true
end

for i = 3, #arg do
  local origins = read_lines(origin_dir .. "/" .. arg[i])
  for _, hunk in ipairs(corrections(clean_dir .. "/" .. arg[i])) do
    if not apply(hunk, origins) then
      print(("%s (%s:%d): mend by hand:\n-%s\n+%s"):format(origins[hunk.first], arg[i],
        hunk.first, table.concat(hunk.old, "\n-"), table.concat(hunk.new, "\n+")))
    end
  end
end

for path, lines in pairs(chapters) do
  local file <close> = assert(io.open(path, "w"))
  for _, line in ipairs(lines) do
    if line then file:write(line, "\n") end
  end
end
