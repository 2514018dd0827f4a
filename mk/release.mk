# The optimised command and libraries, built from tangle/ as it stands.

include mk/sources.mk

CFLAGS ?= -O2
TREE ?= tangle
BUILD ?= build
OUT := $(BUILD)/release
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -I$(TREE) -fPIC -fvisibility=hidden \
	-fno-semantic-interposition $(CPPFLAGS) $(CFLAGS)

# Keeps gcc from packing a link's two pointers into a vector. In the VM's loop it
# must not merge the jumps that end the handlers, turn their branches into
# arithmetic, call memmove for two words, spend minutes on pointer analysis, or
# step a register before a handler's last chance to give up (chapter 21).
CLANG := $(filter-out __%,$(shell echo __clang_major__ | $(CC) -E -P -))
ifeq ($(CLANG),)
TUNING := -fno-tree-slp-vectorize
$(OUT)/vm/loop.o $(OUT)/vm/step.o: TUNING += -fno-crossjumping --param max-goto-duplication-insns=40 \
	-fno-if-conversion -fno-if-conversion2 -fno-tree-loop-distribute-patterns \
	-fno-tree-pta --param max-gcse-memory=1000000 --param sink-frequency-threshold=100
else ifeq ($(shell test $(CLANG) -lt 19 && echo old),old)
# Above -O1, clang 14 takes more than six minutes over the loop; clang 19 takes one.
$(OUT)/vm/loop.o: TUNING += $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-O1)
endif

$(BUILD)/monkey: $(COMMAND:%.c=$(OUT)/%.o)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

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
