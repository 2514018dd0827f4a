# Checked builds of the tree whose #line directives name the chapters: with
# sanitizers, for coverage, or for fuzzing.

include mk/sources.mk

VARIANT ?= sanitized
OUT := build/$(VARIANT)
SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_sanitized := $(SANITIZE)
FLAGS_coverage := --coverage
FLAGS_fuzz := $(SANITIZE) -fsanitize=fuzzer-no-link
FLAGS := -g $(FLAGS_$(VARIANT))

# The lined tree names the chapters; coverage is counted by tangled file.
TREE := $(if $(filter coverage,$(VARIANT)),tangle,build/lined)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -DGC_CHECKED -I$(TREE) $(FLAGS)
objects = $(1:%.c=$(OUT)/%.o)

test: unit conformance

unit: $(OUT)/run-tests
	@$<

conformance: $(OUT)/monkey
	@tests/conformance.sh $<

$(OUT)/run-tests: $(call objects,$(UNIT_TESTS))
	@$(CC) $(FLAGS) -o $@ $^ -lcunit

$(OUT)/monkey: $(call objects,$(COMMAND))
	@$(CC) $(FLAGS) -o $@ $^

$(OUT)/%.o: $(TREE)/%.c
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

coverage: $(OUT)/run-tests $(OUT)/monkey
	@tools/coverage.sh $(OUT)

SECONDS ?= 60
ifeq ($(VARIANT),fuzz)
CC := clang-22
endif

fuzz: fuzz-source fuzz-heap

fuzz-%: $(OUT)/%-fuzzer
	tests/fuzz/run.sh $< $* $(SECONDS)

$(OUT)/source-fuzzer: $(call objects,$(LIBRARY))
$(OUT)/heap-fuzzer: $(call objects,$(call sources_in,heap tracer) tests/replay.c tests/compare.c)
$(OUT)/%-fuzzer: tests/fuzz/%.c
	@$(COMPILE) -fsanitize=fuzzer -o $@ $^

.PHONY: test unit conformance coverage fuzz
-include $(wildcard $(OUT)/*/*.d)
