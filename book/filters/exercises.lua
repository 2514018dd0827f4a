-- Numbers the exercises. The book leaves out their hints and answers; the
-- solutions leave out everything else, and put the hints first, where they can
-- be read without seeing an answer; a preview and the web keep it all.

---@param minutes integer
---@return string
local function duration(minutes)
  if minutes >= 150 then return "an evening" end
  if minutes >= 60 then return minutes < 90 and "an hour" or "two hours" end
  return minutes .. " minutes"
end

--- Removes an exercise's hint or its answer, and returns it.
---@param exercise table a Div
---@param class "hint"|"answer"
---@return table
local function take(exercise, class)
  local _, at = exercise.content:find_if(function(block) return block.t == "Div" and block.classes[1] == class end)
  return exercise.content:remove(assert(at, ("no %s to: %s"):format(class, pandoc.utils.stringify(exercise.content[1]))))
end

local function is_exercise(block) return block.t == "Div" and block.classes:includes("exercise") end

---@param blocks table[] of the whole book
---@return table[]
local function solutions(blocks)
  local hints = pandoc.List { pandoc.Header(1, "Hints", { class = "unnumbered" }),
    pandoc.RawBlock("latex", "\\markboth{Hints}{Hints}") }
  local answers, heading, chapter, number = pandoc.List(), nil, 0, 0
  for _, block in ipairs(blocks) do
    if block.t == "Header" and block.level == 1 then heading = block end
    if is_exercise(block) and heading then
      chapter, number = chapter + 1, 0
      hints:insert(pandoc.Header(3, heading.content, { class = "unnumbered unlisted" }))
      answers:insert(pandoc.Header(1, heading.content, { "solutions-" .. heading.identifier }))
      heading = nil
    end
    if is_exercise(block) then
      number = number + 1
      block.identifier = "" -- the book has the label
      hints:insert(pandoc.Div(take(block, "hint").content, { class = "hint", title = chapter .. "." .. number }))
      answers:insert(block)
    elseif block.t == "CodeBlock" and block.classes:includes("chunk") then
      block.attributes.hidden = "true" -- so that answers can still refer to it
      answers:insert(block)
    elseif block.t == "RawBlock" and block.format == "html" then
      answers:insert(block)
    end
  end
  return hints .. answers
end

function Pandoc(document)
  local edition = pandoc.utils.stringify(document.meta.edition)
  for _, block in ipairs(document.blocks:filter(is_exercise)) do
    block.attributes.time = duration(assert(tonumber(block.attributes.minutes), "an exercise needs minutes="))
    if edition == "book" then
      take(block, "hint")
      take(block, "answer")
    end
  end
  if edition == "solutions" then document.blocks = solutions(document.blocks) end
  return document
end
