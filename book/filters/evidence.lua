-- Replaces the directives that docs/changing.md describes with the tables,
-- pictures and transcripts that the tangled code produces.
local programs = require "programs"
local results = require "results"
local tex = require "tex"

local stage = 99

---@param options table<string, string>
---@return string
local function build_for(options)
  return ("%02d"):format(tonumber(options.stage) or stage) .. (options.wrong and "-" .. options.wrong or "")
end

---@param rows string[] of a table with | between its cells
local function pipe_table(rows)
  local markdown = table.concat(rows, "\n"):gsub("[\\_<>#$@%[%]~^]", "\\%0"):gsub("`.-`", function(code)
    return (code:gsub("\\(.)", "%1"))
  end)
  local read = pandoc.read(markdown, "markdown-smart").blocks[1]
  return pandoc.Div({ read }, { class = "generated" })
end

--- A program's output as blocks: its tables as tables, and the rest verbatim.
---@param text string
local function blocks_of(text)
  local blocks, run = pandoc.List(), {}
  local lines = tex.split(text)
  for i, line in ipairs(lines) do
    local in_table = line:find("^|") ~= nil
    if line ~= "" or #run > 0 then run[#run + 1] = line end
    local following = lines[i + 1]
    local ends = not following or (following:find("^|") ~= nil) ~= in_table or
      in_table and #run > 2 and (lines[i + 2] or ""):find("^|%-")
    if ends and #run > 0 then
      blocks:insert(in_table and pipe_table(run) or
        pandoc.CodeBlock(table.concat(run, "\n"):gsub("%s+$", ""), { class = "transcript" }))
      run = {}
    end
  end
  return blocks
end

---@param options table<string, string>
---@param view string
---@param steps string[]
---@return string
local function view_test(options, view, steps)
  local words = { view, options.test or "a_described_heap", table.unpack(steps) }
  for i, word in ipairs(words) do words[i] = programs.quote(word) end
  local heap = options.heap and "HEAP=" .. programs.quote(options.heap) .. " " or ""
  return programs.run(build_for(options),
    heap .. "./run-tests " .. table.concat(words, " ") .. " 2>complaints.log",
    options.wrong and "either" or "success")
end

---@param dot string
---@param title string?
local function picture(dot, title)
  return pandoc.Div({}, { class = "picture", path = programs.draw(dot), step = title })
end

-- In Graphviz's inches: the line, and the border of a frame, at the scale that
-- \pictureframe gives a strip; and the line, at the scale of a lone picture.
local STRIP_LINE, FRAME_BORDER, PICTURE_LINE = 7.45, 0.25, 6.6
local LEAST_SCALE = 0.84 -- below this, a frame's labels are too small to read

--- Adjusts a heap's picture for print. A weak arrow is made long and heavy
--- enough to show its dots, and a conditional one straight, to clear its label.
---@param dot string
---@return string
local function for_print(dot)
  return (dot:gsub('label="", style=dotted', 'label="     ", penwidth=1.4, style=dotted')
    :gsub('", style=dashed', '", weight=4, style=dashed'))
end

--- Shrinks a strip's frames a little, if that puts them in one row.
---@param dots string[]
---@return string[]
local function in_one_row(dots)
  if FORMAT ~= "latex" or #dots == 1 then return dots end
  local widths, total = {}, 0
  for i, dot in ipairs(dots) do
    widths[i] = programs.width_of(dot)
    total = total + widths[i]
  end
  local scale = (STRIP_LINE - #dots * FRAME_BORDER) / total
  if scale >= 1 or scale < LEAST_SCALE then return dots end
  local shrunk = {}
  for i, dot in ipairs(dots) do
    shrunk[i] = dot:gsub("graph %[", ('graph [size="%.2f,99", '):format(widths[i] * scale), 1)
  end
  return shrunk
end

--- A command that leaves a directive's Monkey program in a file, and its name.
---@param source string
---@return string
local function with_program(source)
  return ("printf '%%s\\n' %s >program.monkey; "):format(programs.quote(source))
end

local directives = {}

function directives.trace(options)
  local from = options.from or (options.heap and "built") or (options.to and "")
  return "table", blocks_of(view_test(options, "--trace", { from, options.to }))
end

function directives.heap(options)
  local steps, dots, frames = {}, {}, pandoc.List()
  for step in (options.steps or "built"):gmatch("[^|]+") do steps[#steps + 1] = step end
  for dot in view_test(options, "--draw", steps):gmatch('digraph ".-" {.-\n}') do
    dots[#dots + 1] = for_print(dot)
  end
  assert(#dots == #steps, "a step was not drawn")
  for _, dot in ipairs(in_one_row(dots)) do
    frames:insert(picture(dot, #steps > 1 and dot:match('^digraph "(.-)" {') or nil))
  end
  return "figure", frames
end

directives["heap-report"] = function(options)
  local command = "monkey report --format dot 2>/dev/null " .. programs.quote(options.file)
  local dot = for_print(programs.run(build_for(options), command, "success"))
  if programs.width_of(dot) > PICTURE_LINE then -- stack it, with each label clear of its arrow
    dot = dot:gsub("rankdir=LR, nodesep=[%d.]+", "rankdir=TB, nodesep=0.4"):gsub('(%-> n%d+ %[label=")', "%1  ")
  end
  return "figure", { picture(dot) }
end

function directives.drawing(options)
  return "figure", { picture((assert(programs.read("figures/" .. options.file), options.file))) }
end

function directives.output(options)
  return "table", blocks_of(programs.run(build_for(options),
    "./run-tests --show " .. programs.quote(options.test) .. " 2>&1", options.wrong and "either" or "success"))
end

function directives.wrong(options, id)
  options.wrong = id
  local said = programs.run(build_for(options), "./run-tests " .. programs.quote(options.test) .. " 2>&1", "failure")
  assert(said:find("FAIL " .. options.test, 1, true), said)
  said = said:gsub("unit: [^\n]*\n", ""):gsub("run%-tests: %.?/?", "")
  return "table", { pandoc.CodeBlock(said, { class = "transcript" }) }
end

function directives.run(options)
  local said = programs.run(build_for(options), options.command .. " 2>&1", options.fails and "failure" or "success")
  return "table", blocks_of("$ " .. options.command .. "\n" .. said)
end

function directives.results(options)
  return "table", blocks_of(results.table(options.name))
end

---@param element table a Div or a CodeBlock
---@return table<string, string>
local function options_of(element)
  local options = {}
  for key, value in pairs(element.attributes) do options[key] = value end
  return options
end

local function expand_div(div)
  local directive = directives[div.classes[1]]
  if not directive then return nil end
  local kind, blocks = directive(options_of(div), div.identifier)
  if #div.content == 0 and kind == "table" then return blocks end
  local caption = pandoc.Div(div.content, { class = "caption" })
  local id = div.classes[1] == "wrong" and "" or div.identifier
  return pandoc.Div(pandoc.List(blocks) .. { caption }, pandoc.Attr(id, { kind }))
end

local function expand_code(code)
  if not code.classes:includes("run") then return nil end
  local options = options_of(code)
  local command = with_program(code.text) .. "monkey " .. (options.with or "") .. " program.monkey 2>&1"
  local said = programs.run(build_for(options), command, options.fails and "failure" or "success")
  if options.show == "output" then return blocks_of(said) end
  return pandoc.List { pandoc.CodeBlock(code.text, { class = "monkey", before = "output" }) } .. blocks_of(said)
end

local function expand_span(span)
  if not span.classes:includes("result") then return nil end
  local is_program = span.attributes.name:find("^where:")
  return (is_program and pandoc.Code or pandoc.Str)(results.figure(span.attributes.name))
end

--- Expands the blocks a stage at a time.
function Pandoc(document)
  local expanded, waiting = pandoc.List(), pandoc.List()
  local function expand_waiting()
    local filter = { Div = expand_div, CodeBlock = expand_code, Span = expand_span }
    expanded:extend(pandoc.walk_block(pandoc.Div(waiting), filter).content)
    waiting = pandoc.List()
  end
  for _, block in ipairs(document.blocks) do
    local next_stage = block.t == "RawBlock" and tonumber(block.text:match("^<!%-%- stage: (%d+)"))
    if next_stage then
      expand_waiting()
      stage = next_stage
    end
    waiting:insert(block)
  end
  expand_waiting()
  document.blocks = expanded
  return document
end
