const program = [];
function emit(op, operand) { program.push({ op, operand }); }
emit("load", "counter"); emit("constant", 1); emit("add", 0); emit("store", "counter");
emit("load", "accumulator"); emit("load", "counter"); emit("multiply", 0); emit("constant", 7); emit("add", 0);
emit("modulo", 1009); emit("store", "accumulator");
emit("load", "counter"); emit("repeat_below", 300000); emit("halt", 0);

class Machine {
  constructor() { this.stack = [0, 0, 0, 0]; this.top = 0; this.variables = { counter: 0, accumulator: 1 }; }
  put(value) { this.stack[this.top++] = value; }
  take() { return this.stack[--this.top]; }
  run(code) {
    for (let pc = 0; ;) {
      const step = code[pc++], op = step.op;
      if (op === "load") this.put(this.variables[step.operand]);
      else if (op === "constant") this.put(step.operand);
      else if (op === "multiply") this.put(this.take() * this.take());
      else if (op === "repeat_below") { if (this.take() < step.operand) pc = 0; }
      else if (op === "add") this.put(this.take() + this.take());
      else if (op === "modulo") this.put(this.take() % step.operand);
      else if (op === "store") this.variables[step.operand] = this.take();
      else return this.variables.accumulator;
    }
  }
}
console.log(String(new Machine().run(program)));
