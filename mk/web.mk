# The web edition and its playground.

include mk/evidence.mk
include mk/sources.mk

CONTENTS := $(shell cat book/contents)
SITE := build/html
# npm works on a copy of web/, so that its packages stay under build/.
WORK := build/web
BIN := $(WORK)/node_modules/.bin
COPIED := $(patsubst web/%,$(WORK)/%,$(wildcard web/src/* web/tsconfig.json)) $(WORK)/browse.js

html: $(SITE)/index.html $(addprefix $(SITE)/,playground.js playground.html book.css playground.css)

$(SITE)/index.html: $(CONTENTS) $(wildcard book/filters/* book/*.bib figures/* tools/weave/*) \
		web/page.html $(wildcard bench/*.tsv) $(call evidence_for,$(CONTENTS))
	@echo "  WEAVE $@"
	@mkdir -p $(SITE)/figures
	@tools/weave/convert.sh web $(CONTENTS) -- --to html --lua-filter book/filters/web.lua \
		--lua-filter book/filters/pages.lua >/dev/null

$(SITE)/%: web/%
	@install -D -m 644 $< $@

$(WORK)/%: web/%
	@install -D -m 644 $< $@

$(WORK)/browse.js: tests/web/browse.js
	@install -D -m 644 $< $@

$(WORK)/installed: $(WORK)/package.json $(WORK)/package-lock.json
	cd $(WORK) && npm ci --engine-strict --ignore-scripts --loglevel=error --no-audit --no-fund
	@touch $@

WASM_SOURCES := $(addprefix tangle/,$(filter-out cli/main.c cli/repl.c cli/lines.c,$(COMMAND)) wasm/start.c)
# Debian's wasi-libc is filed under the target's old name.
WASM := clang-22 --target=wasm32-wasi -Wno-deprecated -O2 $(LANGUAGE) -DGC_PORTABLE -D_WASI_EMULATED_SIGNAL \
	-Wno-tautological-constant-out-of-range-compare -Itangle/wasm -Itangle

$(WORK)/monkey.wasm: $(wildcard tangle/*/*.[ch] tangle/wasm/sys/*)
	@echo "  WASM $@"
	@mkdir -p $(@D)
	@$(WASM) -Dmain=command_main -c -o $(WORK)/main.o tangle/cli/main.c
	@$(WASM) -o $@ $(WORK)/main.o $(WASM_SOURCES) -lwasi-emulated-signal \
		-Wl,-z,stack-size=1048576,--stack-first,--strip-all

# A page opened from a file cannot fetch, so the worker, the module inside it and
# the examples are all bundled into one script.
BUNDLE := $(BIN)/esbuild --bundle --minify --log-level=warning

$(SITE)/playground.js: $(WORK)/installed $(WORK)/monkey.wasm $(COPIED) $(wildcard tangle/examples/*.monkey)
	@echo "  BUNDLE $@"
	@cp -R tangle/examples $(WORK)/
	@$(BUNDLE) $(WORK)/src/worker.ts --loader:.wasm=binary --outfile=$(WORK)/worker.txt
	@$(BUNDLE) $(WORK)/src/page.ts --loader:.monkey=text --outfile=$@

check: html
	@$(BIN)/tsc --project $(WORK)
	@cd web && ../$(BIN)/biome lint --error-on-warnings --colors=off src
	@cd tests/web && ../../$(BIN)/biome lint --error-on-warnings --colors=off .
	@tests/conformance.sh tests/web/monkey.mjs $$(grep -L '^// large' tests/conformance/*/*.monkey)
	@node $(WORK)/browse.js $(SITE)

.PHONY: html check
