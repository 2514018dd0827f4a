-- Sets everything but chunks: floats, asides, exercises, listings, parts, terms.
local highlight = require "highlight"
local set_table = require "tables"
local tex = require "tex"

local TRANSCRIPT_WIDTH = 82

---@param text string
---@return string[]
local function transcript_lines(text)
  local lines = {}
  for _, line in ipairs(tex.split(text)) do
    while utf8.len(line) > TRANSCRIPT_WIDTH do
      local head = line:sub(1, utf8.offset(line, TRANSCRIPT_WIDTH + 1) - 1)
      head = head:match("^(" .. ("."):rep(40) .. ".* )") or head
      lines[#lines + 1] = tex.verbatim(head)
      line = "    " .. line:sub(#head + 1)
    end
    lines[#lines + 1] = tex.verbatim(line)
  end
  return lines
end

local function set_listing(block)
  local is_code = block.classes:includes("c") or block.classes:includes("monkey")
  local lines = is_code and highlight(block.text, { monkey = block.classes:includes("monkey"), set = tex.token }) or
    transcript_lines(block.text)
  return tex.block(("\\begin{listing}\n%s%s\n\\end{listing}"):format(
    tex.lines(lines, is_code and "plainline" or "transcriptline"), block.attributes.before and "\\nobreak" or ""))
end

local function wrap(opening, div, closing)
  return pandoc.List { tex.block(opening) } .. div.content .. { tex.block(closing) }
end

---@param div table
---@return string
local function label(div)
  return div.identifier ~= "" and "\\label{" .. div.identifier .. "}" or ""
end

--- A figure or a table. Its caption is its last block.
local function set_float(div, kind, in_exercise)
  local caption = div.content:remove()
  local words = tex.of(caption.t == "Div" and caption.content or { caption })
  local body = tex.of(div.content):gsub("}\n\n\\pictureframe", "}\n\\pictureframe")
  if words == "" or in_exercise then
    return tex.block(("\\begin{display}\n%s\n\\displaycaption{%s}\n\\end{display}"):format(body, words))
  end
  local heading = ("\\caption[]{%s}%s"):format(words, label(div))
  if body:find("\\longbooktable") then
    return tex.block(("\\longcaption{%s}%s\n%s"):format(words, label(div), body))
  end
  return tex.block(("\\begin{%s}[!htbp]\\centering\n%s\n%s\n\\end{%s}"):format(kind,
    kind == "table" and heading or body, kind == "table" and body or heading, kind))
end

local function set_picture(div)
  if not div.classes:includes("picture") then return nil end
  return tex.block(("\\pictureframe{%s}{%s}"):format(div.attributes.path, tex.escape(div.attributes.step or "")))
end

local function float_setter(in_exercise)
  return function(div)
    local kind = div.classes[1]
    return (kind == "figure" or kind == "table") and set_float(div, kind, in_exercise) or nil
  end
end

local function set_exercise(div)
  if not div.classes:includes("exercise") then return nil end
  div = pandoc.walk_block(div, { Div = float_setter(true) })
  return wrap(("\\begin{exercise}{%s%s}"):format(div.attributes.time, label(div)), div, "\\end{exercise}")
end

local function set_passage(div)
  local class = div.classes[1]
  if class == "hint" or class == "answer" then
    local keep_label = div.content[1].t == "RawBlock" and "\\leavevmode\\par\\nobreak" or "" -- with a display that follows
    local title = div.attributes.title or class:gsub("^.", string.upper)
    return wrap(("\\begin{response}{%s}%s"):format(title, keep_label), div, "\\end{response}")
  end
  if class == "aside" or class == "claim" then
    local title = tex.of(pandoc.read(div.attributes.title or "").blocks)
    return wrap(("\\begin{%s}{%s}"):format(class, title), div, "\\end{" .. class .. "}")
  end
  return float_setter(false)(div)
end

local function set_term(span)
  local is_term = span.classes:includes("term")
  if not is_term and not span.classes:includes("index") then return nil end
  local entry = span.attributes.as or pandoc.utils.stringify(span)
  local mark = tex.inline(("\\index{%s@%s}"):format(entry:lower():gsub("[^%w ]", " "), tex.escape(entry)))
  return { is_term and pandoc.Emph(span.content) or pandoc.Span(span.content), mark }
end

--- Keeps a phase's number on the same line as the word.
local function tie_phases(paragraph)
  if not pandoc.utils.stringify(paragraph):find("hases? %d") then return nil end
  local words = paragraph.content
  for i = 1, #words - 2 do
    local word = words[i]
    if word.t == "Str" and word.text:find("^[Pp]hases?$") and (words[i + 2].text or ""):find("^%d") then
      words[i + 1] = pandoc.Str("\u{A0}")
    end
  end
  return paragraph
end

local function set_header(header)
  if header.classes:includes("part") then
    return tex.block("\\bookpart{" .. tex.of { pandoc.Plain(header.content) } .. "}")
  end
  if header.classes:includes("skippable") then header.content:insert(tex.inline("\\skippable{}")) end
  if not header.identifier:find(":") then header.identifier = "" end
  return header
end

return {
  { Span = set_term, Table = set_table, CodeBlock = set_listing, Div = set_picture, Header = set_header,
    Para = tie_phases },
  { Div = set_exercise },
  { Div = set_passage },
  { Code = function(code) return tex.inline(tex.code(code.text)) end },
}
