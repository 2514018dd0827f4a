# The tests that are too slow for `make test`.

include mk/evidence.mk

STAGES := $(filter-out 01,$(patsubst chapters/%,%,$(foreach file,$(wildcard chapters/[0-9]*.nw),$(firstword $(subst -, ,$(file))))))
SUITES := $(wildcard tests/command/*.sh tests/project/*.sh)
WRONG := $(shell awk -v tests=1 -f tools/weave/needs.awk chapters/*.nw | cut -d ' ' -f 1)

check: $(SUITES) $(STAGES:%=stage-%) published release coverage findings web

$(SUITES): build/monkey
	@$@

tests/project/labs.sh: build/evidence/17/built
tests/project/wrong-versions.sh: $(WRONG:%=build/evidence/%/built)

stage-%:
	@MAKE='make CFLAGS+=-Wall CFLAGS+=-Wextra CFLAGS+=-Wno-unused-parameter CFLAGS+=-Werror' \
		MAKEFLAGS= tools/chapter.sh $* >build/chapter-$*.log 2>&1 || { cat build/chapter-$*.log; exit 1; }
	@case $* in 05 | 06) grep -q '^XFAIL collects_simple_cycle' build/chapter-$*.log ;; \
		*) ! grep XFAIL build/chapter-$*.log ;; esac
	@echo "stage$*: $$(sed -n 's/^unit: //p' build/chapter-$*.log)"

web:
	@$(MAKE) -s -f mk/web.mk check

published:
	@$(MAKE) --no-print-directory -f mk/book.mk check-published

# The optimised build, and the one without compiler extensions.
release: build/monkey
	@tests/conformance.sh build/monkey
	@$(MAKE) -s -f mk/release.mk BUILD=build/portable CPPFLAGS=-DGC_PORTABLE build/portable/monkey >/dev/null
	@tests/conformance.sh build/portable/monkey

coverage:
	@$(MAKE) -s -f mk/checked.mk coverage VARIANT=coverage | grep -v '  CC '
	@test -f build/coverage/passed

findings:
	@$(MAKE) -s -f mk/checked.mk fuzz VARIANT=fuzz SECONDS=10 >build/fuzz.log 2>&1 || { cat build/fuzz.log; exit 1; }

full: full-heaps full-programs full-labs

full-labs:
	@EXHAUSTIVE=1 tests/project/labs.sh

full-heaps:
	EXHAUSTIVE=1 build/sanitized/run-tests every_heap_of_three_objects_agrees_with_the_tracer \
		random_histories_agree_with_the_tracer

full-programs:
	EXHAUSTIVE=1 build/sanitized/run-tests random_programs_do_the_same_when_inlined

.PHONY: check $(SUITES) published release coverage findings web full full-labs full-heaps full-programs
