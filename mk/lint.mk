# Formatters, linters, and both compilers with warnings as errors.

include mk/sources.mk

TANGLED := $(wildcard tangle/*/*.[ch] tangle/*/*/*.h)
OTHER_C := $(wildcard tests/*/*.c bench/*/*.[ch])
ALL_C := $(filter %.c,$(TANGLED) $(OTHER_C))
PRODUCT := $(addprefix tangle/,$(COMMAND))
STRICT := $(LANGUAGE) $(WARNINGS) -Werror -Itangle -fsyntax-only

lint: layout compilers scripts $(ALL_C:%=build/tidy/%.ok)

layout:
	@clang-format-22 --dry-run --Werror $(TANGLED) $(OTHER_C)
	@tools/layers.sh

compilers:
	@gcc $(STRICT) $(PRODUCT)
	@gcc $(STRICT) -DGC_PORTABLE -Wpedantic $(PRODUCT)
	@clang-22 $(STRICT) -DGC_CHECKED $(ALL_C)

scripts:
	@shellcheck -x .ci/run tools/lab/kit/run_autograder $(shell find tools tests bench -name '*.sh')
	@luacheck --quiet tools book bench

# The analyser follows every handler in vm/step.c, and would take six minutes over their copies.
build/tidy/tangle/vm/loop.c.ok: TIDY := --checks=-clang-analyzer-*

build/tidy/%.ok: % .clang-tidy $(filter %.h,$(TANGLED))
	@mkdir -p $(@D)
	@clang-tidy-22 --quiet $(TIDY) $< -- $(LANGUAGE) -DGC_CHECKED -Itangle >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

format:
	@tools/tangle/tangle.sh --clean tangle --origin build/origin
	@lua5.4 tools/tangle/format.lua tangle build/origin $(TANGLED:tangle/%=%)
	@tools/tangle/tangle.sh --clean tangle
	@$(if $(OTHER_C),clang-format-22 -i $(OTHER_C))

.PHONY: lint layout compilers scripts format
