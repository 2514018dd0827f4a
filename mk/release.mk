# The optimised command and libraries, built from tangle/ as it stands.

include mk/sources.mk

CFLAGS ?= -O2
TREE ?= tangle
BUILD ?= build
OUT := $(BUILD)/release
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -I$(TREE) -fPIC -fvisibility=hidden \
	-fno-semantic-interposition $(CPPFLAGS) $(CFLAGS)

# Keeps gcc from packing a link's two pointers into a vector. In the VM's handlers
# it must not call memmove for two words, or unroll a loop of one or two turns, or work
# out by arithmetic where it will leave the stack (chapter 21).
ifeq ($(findstring clang,$(shell $(CC) --version)),)
TUNING := -fno-tree-slp-vectorize
$(OUT)/vm/loop.o $(OUT)/vm/step.o: TUNING += -fno-tree-loop-distribute-patterns -fno-tree-scev-cprop -fno-unroll-loops
# The VM's code is most of a small program's memory, and padding it gains no speed.
$(OUT)/vm/loop.o: TUNING += -falign-functions=1 -falign-jumps=1 -falign-loops=1
endif

# Each of the VM's routines would have an entry in two tables that are loaded with
# the code: one for unwinding, and one for relocation, which we pack.
$(OUT)/vm/loop.o: TUNING += -fno-asynchronous-unwind-tables
PACKED := -Wl,-z,pack-relative-relocs

# The patient handlers are large and seldom run.
$(OUT)/vm/step.o: TUNING += -Os

$(BUILD)/monkey: $(COMMAND:%.c=$(OUT)/%.o)
	@$(CC) $(CFLAGS) $(PACKED) $(LDFLAGS) -o $@ $^

build/libmonkeygc.so: $(LIBRARY:%.c=$(OUT)/%.o)
	@$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,libmonkeygc.so.0 \
		-Wl,-Bsymbolic-functions -o $@ $^

# One object, so that the names which are not exported can be made local.
build/libmonkeygc.a: $(LIBRARY:%.c=$(OUT)/%.o)
	@$(CC) $(CFLAGS) -nostdlib -r -o $(OUT)/monkeygc.o $^
	objcopy --localize-hidden $(OUT)/monkeygc.o
	$(AR) rcs $@ $(OUT)/monkeygc.o

$(OUT)/%.o: $(TREE)/%.c $(OUT)/flags
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) $(TUNING) -MMD -MP -c -o $@ $<

# Rewritten, and so newer than the objects, only when the flags change.
$(OUT)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(COMPILE)' | cmp -s - $@ || echo '$(COMPILE)' >$@

.PHONY: FORCE
-include $(wildcard $(OUT)/*/*.d)
