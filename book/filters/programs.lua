-- Runs the programs that the book's evidence comes from, and remembers what
-- they said until their stage is next built. Several editions may be woven at
-- once, so a file appears whole, and a stage runs one command at a time.
local programs = {}

local unique_name = os.tmpname()
os.remove(unique_name)
local PARTIAL = "." .. unique_name:match("[^/]*$")

---@param path string
---@return string?
function programs.read(path)
  local file = io.open(path, "rb")
  if not file then return nil end
  local text = file:read("a")
  file:close()
  return text
end

---@param path string
---@param text string
function programs.write(path, text)
  local file = assert(io.open(path .. PARTIAL, "wb"))
  file:write(text)
  file:close()
  assert(os.rename(path .. PARTIAL, path))
end

--- A word for the shell.
---@param word string
---@return string
function programs.quote(word)
  return "'" .. word:gsub("'", "'\\''") .. "'"
end

--- Runs a command in a build's folder, where `monkey` is that build's.
---@param build string such as "06"
---@param command string
---@param expected "success"|"failure"|"either"
---@return string
function programs.run(build, command, expected)
  local folder = "build/evidence/" .. build
  local memo = folder .. "/said/" .. pandoc.utils.sha1(command .. expected)
  local said = programs.read(memo)
  if said then return said end
  local pipe = assert(io.popen(("cd %s && ulimit -c 0 && PATH=.:$PATH flock . sh -c %s"):format(folder,
    programs.quote(command))))
  said = pipe:read("a")
  local outcome = pipe:close() and "success" or "failure"
  if expected ~= "either" and outcome ~= expected then
    error(("expected %s in %s from: %s\n%s"):format(expected, folder, command, said), 0)
  end
  programs.write(memo, said)
  return said
end

--- The path of what Graphviz makes of a graph, in that format.
---@param dot string
---@param format string
---@param ... string options
---@return string
local function graphviz(dot, format, ...)
  local path = "build/figures/" .. pandoc.utils.sha1(dot) .. "." .. format
  if not programs.read(path) then programs.write(path, pandoc.pipe("dot", { "-T" .. format, ... }, dot)) end
  return path
end

--- Draws a DOT graph.
---@param dot string
---@return string path of the PDF, or for the web the SVG
function programs.draw(dot)
  return graphviz(dot, FORMAT == "latex" and "pdf" or "svg", "-Gmargin=0", "-Gpad=0.03",
    "-Gfontname=Helvetica", "-Nfontname=Helvetica", "-Efontname=Helvetica",
    "-Gfontsize=10", "-Nfontsize=10", "-Efontsize=8")
end

---@param dot string
---@return number inches, with the padding that programs.draw adds
function programs.width_of(dot)
  return tonumber(programs.read(graphviz(dot, "plain")):match("^graph %S+ (%S+)")) + 0.06
end

return programs
