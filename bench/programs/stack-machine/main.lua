local program = {}
local function emit(op, operand) program[#program + 1] = { op = op, operand = operand } end
emit("load", "counter"); emit("constant", 1); emit("add", 0); emit("store", "counter")
emit("load", "accumulator"); emit("load", "counter"); emit("multiply", 0); emit("constant", 7); emit("add", 0)
emit("modulo", 1009); emit("store", "accumulator")
emit("load", "counter"); emit("repeat_below", 300000); emit("halt", 0)

local Machine = {}
Machine.__index = Machine

function Machine:put(value)
  self.stack[self.top] = value
  self.top = self.top + 1
end

function Machine:take()
  self.top = self.top - 1
  return self.stack[self.top]
end

function Machine:run(code)
  local pc = 1
  while true do
    local step = code[pc]
    local op = step.op
    pc = pc + 1
    if op == "load" then self:put(self.variables[step.operand])
    elseif op == "constant" then self:put(step.operand)
    elseif op == "multiply" then self:put(self:take() * self:take())
    elseif op == "repeat_below" then if self:take() < step.operand then pc = 1 end
    elseif op == "add" then self:put(self:take() + self:take())
    elseif op == "modulo" then self:put(self:take() % step.operand)
    elseif op == "store" then self.variables[step.operand] = self:take()
    else return self.variables.accumulator end
  end
end

local machine = { stack = { 0, 0, 0, 0 }, top = 1, variables = { counter = 0, accumulator = 1 } }
print(setmetatable(machine, Machine):run(program))
