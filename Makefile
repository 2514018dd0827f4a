# The one entry point. `make help` lists the goals.
#
# Goals run in the order given, so `make setup test` and `make -j all` are safe;
# the work inside each goal is done in parallel by the makefiles in mk/.

.NOTPARALLEL:
.DEFAULT_GOAL := all

JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
DELEGATE = $(MAKE) --no-print-directory $(JOBS) -f

include mk/packages.mk

all: tangle monkey pdf ## tangle, monkey and pdf

help: ## list the goals
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' Makefile

setup: ## install what the other goals named with it need
	@tools/setup.sh $(PACKAGES)

tangle: build/tangled ## write tangle/ from chapters/

build/tangled: chapters $(wildcard chapters/*.nw tools/tangle/* tangle/*/*)
	tools/tangle/tangle.sh --clean tangle --lined build/lined
	@touch $@

monkey: ## build/monkey, from tangle/ as it stands
	@tools/need.sh $(NEEDS_monkey)
	@+$(DELEGATE) mk/release.mk build/monkey

test: tangle ## the unit and conformance tests, under sanitizers
	@tools/need.sh $(NEEDS_test)
	@+$(DELEGATE) mk/checked.mk test

chapter: ## N=6: build/chapter-06/, the C as it stands after that chapter
	@tools/need.sh $(NEEDS_test)
	@+MAKE='$(MAKE) --no-print-directory $(JOBS)' tools/chapter.sh '$(N)'

pdf: ## build/who-holds-whom.pdf
	@tools/need.sh $(NEEDS_pdf)
	@+$(DELEGATE) mk/book.mk pdf

publish: tangle pdf ## copy the PDF to book/
	@+$(DELEGATE) mk/book.mk publish

html: tangle ## build/html/, the web edition and its playground
	@tools/need.sh $(NEEDS_html)
	@+$(DELEGATE) mk/web.mk html

preview: ## N=6: build/preview.pdf, one chapter alone
	@tools/need.sh $(NEEDS_pdf)
	@+$(DELEGATE) mk/book.mk preview N='$(N)'

lab: ## N=6: work/lab-06/, for a student; also N=cheney, candidates or interning
	@tools/lab/lab.sh starter '$(N)'

lab-solution: ## N=6: build/solution-6/, the lab with its reference solution
	@rm -rf 'build/solution-$(notdir $(N))'
	@tools/lab/lab.sh solution '$(N)' 'build/solution-$(N)'

autograder: ## N=6: build/autograder-06.zip, for Gradescope
	@tools/need.sh zip
	@tools/lab/lab.sh autograder '$(N)'

worksheet: ## SEED=week3: build/worksheet-week3.pdf, with its key
	@tools/need.sh $(NEEDS_worksheet)
	@+$(DELEGATE) mk/book.mk worksheet

install: ## the command, libraries, headers and man page; PREFIX, DESTDIR
	@tools/need.sh $(NEEDS_install)
	@+$(DELEGATE) mk/install.mk install

uninstall: ## undo install
	@+$(DELEGATE) mk/install.mk uninstall

dist: ## a source archive in build/
	@+$(DELEGATE) mk/install.mk dist

bench: monkey ## compare with other interpreters; results in build/bench/
	@+$(DELEGATE) mk/bench.mk bench

bench-publish: ## copy the last results to bench/results.tsv
	@+$(DELEGATE) mk/bench.mk publish

format: tangle ## apply clang-format to the chapters' code
	@+$(DELEGATE) mk/lint.mk format

lint: tangle ## formatters, linters, and warnings as errors
	@tools/need.sh $(NEEDS_lint)
	@+$(DELEGATE) mk/lint.mk lint

coverage: tangle ## how much of the code the tests run
	@+$(DELEGATE) mk/checked.mk coverage VARIANT=coverage

fuzz: tangle ## run both fuzzers for SECONDS each
	@+$(DELEGATE) mk/checked.mk fuzz VARIANT=fuzz

check: lint monkey pdf html ## lint, every stage, the wrong versions, the command
	@tools/need.sh $(NEEDS_check)
	@+$(DELEGATE) mk/check.mk check

check-full: test check ## those, and the exhaustive tests
	@+$(DELEGATE) mk/check.mk full

clean: ## remove build/
	rm -rf build

.PHONY: all help setup tangle monkey test chapter pdf publish html preview install \
	lab lab-solution autograder worksheet \
	uninstall dist bench bench-publish format lint coverage fuzz check \
	check-full clean
