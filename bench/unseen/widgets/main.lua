local seed = 503
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local Observable, Widget = {}, {}
Observable.__index, Widget.__index = Observable, Widget

function Observable.new(value) return setmetatable({ value = value, observers = {} }, Observable) end

function Observable:observe(observer)
  self.observers[#self.observers + 1] = observer
  observer(self.value)
end

function Observable:set(value)
  if value == self.value then return end
  self.value = value
  for i = 1, #self.observers do self.observers[i](value) end
end

function Widget.new(text)
  return setmetatable({ text = text, parent = false, children = {}, handlers = {}, width = false }, Widget)
end

function Widget:add(child)
  child.parent = self
  self.children[#self.children + 1] = child
  return child
end

function Widget:replace(index, child)
  child.parent = self
  self.children[index] = child
  self:invalidate()
end

function Widget:on(kind, handler) self.handlers[kind] = handler end

function Widget:show(text)
  self.text = text
  self:invalidate()
end

function Widget:invalidate()
  local widget = self
  while widget and widget.width do
    widget.width = false
    widget = widget.parent
  end
end

function Widget:measure()
  if not self.width then
    local width, children = #self.text, self.children
    for i = 1, #children do width = width + 1 + children[i]:measure() end
    self.width = width
  end
  return self.width
end

function Widget:dispatch(event)
  local widget = self
  while widget and not event.stopped do
    local handler = widget.handlers[event.kind]
    if handler then handler(event) end
    widget = widget.parent
  end
end

local function make_row(total)
  local row, quantity = Widget.new("item"), Observable.new(0)
  local label = row:add(Widget.new(""))
  quantity:observe(function(value) label:show("quantity: " .. value) end)
  row:add(Widget.new("more")):on("click", function()
    quantity:set(quantity.value + 1)
    total:set(total.value + 1)
  end)
  row:add(Widget.new("clear")):on("click", function()
    total:set(total.value - quantity.value)
    quantity:set(0)
  end)
  row:on("key", function(event)
    if event.key < 10 then
      row:show("item " .. event.key)
      event.stopped = true
    end
  end)
  return row
end

local function make_form()
  local form, total = Widget.new(""), Observable.new(0)
  total:observe(function(value) form:show("order of " .. value) end)
  for _ = 1, 6 do form:add(make_row(total)) end
  return form
end

local window = Widget.new("orders")
for i = 0, 4 do
  local tab = window:add(Widget.new("tab " .. i))
  for _ = 1, 8 do tab:add(make_form()) end
end
local clicks, shortcuts, painted = 0, 0, 0
window:on("click", function() clicks = clicks + 1 end)
window:on("key", function() shortcuts = shortcuts + 1 end)
local KINDS = { "click", "click", "key", "hover" }
for step = 0, 299999 do
  local target = window
  while #target.children > 0 do target = target.children[random(#target.children) + 1] end
  target:dispatch({ kind = KINDS[random(4) + 1], key = random(26), stopped = false })
  if step % 200 == 0 then window.children[random(5) + 1]:replace(random(8) + 1, make_form()) end
  if step % 4 == 0 then painted = painted + window:measure() end
end
print(clicks)
print(shortcuts)
print(painted)
