# The benchmarks. Each part runs alone, so that nothing disturbs its timings.

.NOTPARALLEL:

OUT := build/bench
PARTS ?= peers techniques profiles costs survivors
LUA := LUA_PATH='bench/harness/?.lua;book/filters/?.lua' lua5.4

bench: $(PARTS:%=run-%)
	@awk -f bench/harness/merge.awk $(OUT)/*.part bench/results.tsv >$(OUT)/results.tsv
	@$(LUA) bench/harness/summary.lua $(OUT)/results.tsv

run-%: $(OUT)/measure $(OUT)/ours $(OUT)/boehm
	@echo "  BENCH $*"
	@$(LUA) bench/harness/$*.lua >$(OUT)/$*.running
	@mv $(OUT)/$*.running $(OUT)/$*.part

run-techniques run-profiles: without

without:
	@$(MAKE) --no-print-directory -f mk/without.mk

$(OUT)/measure: bench/harness/measure.c
	@mkdir -p $(@D)
	$(CC) -O2 -o $@ $<

$(OUT)/ours: bench/capi/ours.c bench/capi/workloads.h build/monkey
	@$(MAKE) --no-print-directory -f mk/release.mk build/libmonkeygc.a
	$(CC) -O2 -Itangle -o $@ $< build/libmonkeygc.a

$(OUT)/boehm: bench/capi/boehm.c bench/capi/workloads.h
	$(CC) -O2 -o $@ $< -lgc

publish:
	cp $(OUT)/results.tsv bench/results.tsv
	@$(LUA) bench/harness/summary.lua bench/results.tsv README.md docs/performance.md

.PRECIOUS: $(OUT)/%
.PHONY: bench without publish
